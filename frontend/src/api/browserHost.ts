import { failure, toServiceError } from './error'
import type { Host } from './host'
import type { DocumentFile } from './types'
import { inBase64, send } from './upload'

// Browsers let a request outlive its page only if it is under 64 kB, and a character can take three bytes.
const LONGEST_PARTING_REQUEST = 20_000
// Enough for Go to see that a file is over its limit, without sending all of a huge one.
const LARGEST_DOCUMENT = 9 * 2 ** 20
const LARGEST_WORD_FILE = 65 * 2 ** 20
const FILE_TYPES = '.md,.markdown,.txt,.docx,.xlsx,.csv,.tsv,.json'
// A browser may start to read a download some time after the click.
const DOWNLOAD_MS = 60_000
const LOOK_FOR_REMINDERS_MS = 30_000

export function browserHost(): Host {
  const token = new URLSearchParams(location.search).get('token') ?? ''
  let leaving = false

  async function ask(address: string, request: RequestInit) {
    const response = await fetch(address, { ...request, headers: { Authorization: `Bearer ${token}` } }).catch(() =>
      Promise.reject(failure('errors.offline')),
    )
    if (!response.ok) throw toServiceError((await response.json()).error)
    return response
  }

  const host: Host = {
    connect: (onStatus) =>
      new Promise((resolve) => {
        const events = new EventSource(`/api/events?${new URLSearchParams({ token })}`)
        events.onmessage = (event) => resolve(onStatus(JSON.parse(event.data)))
        events.onerror = () => resolve(onStatus('offline'))
      }),

    async call(method, request) {
      const body = JSON.stringify(request)
      const keepalive = leaving && body.length < LONGEST_PARTING_REQUEST
      return (await ask(`/api/${method}`, { method: 'POST', body, keepalive })).json()
    },

    async openLink(url) {
      window.open(url, '_blank', 'noopener,noreferrer')
    },

    copyText: (text) => navigator.clipboard.writeText(text),

    print: async () => window.print(),

    chooseFile: () => pickFiles({ accept: FILE_TYPES }).then(([file]) => file && receiveFile(host, file)),

    async saveFile(name, text, data = '') {
      const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))
      download(name, new Blob([text, bytes], { type: 'application/octet-stream' }))
      return true
    },

    onFileDrop(receive) {
      window.addEventListener('drop', ({ clientX: x, clientY: y, dataTransfer }) => {
        const files = [...(dataTransfer?.files ?? [])]
        const [file, another] = files
        if (!file) return
        const asDocument = () => (another ? Promise.reject(failure('errors.oneFile')) : receiveFile(host, file))
        receive({ x, y, files, asDocument })
      })
    },

    chooseAttachments: () => pickFiles({ multiple: true }),

    pastedPictures: async () => [],

    async saveAttachment(number, name) {
      const response = await ask(`/api/attachment?${new URLSearchParams({ number: String(number), name })}`, {})
      download(name, await response.blob())
      return true
    },

    pictureAddress: (picture) => `/api/picture?${new URLSearchParams({ ...picture, token })}`,

    async saveCopy(format) {
      const response = await ask(`/api/copy/${format}`, {})
      download(response.headers.get('Content-Disposition')?.split('"')[1] ?? '', await response.blob())
      return true
    },

    async chooseBackup() {
      const [file] = await pickFiles({ accept: '.db,.json' })
      const address = `/api/copy?${new URLSearchParams({ name: file?.name ?? '' })}`
      return file && (async () => (await ask(address, { method: 'POST', body: file })).json())
    },

    onReminder(show) {
      // The status tells of a server that is not answering.
      const look = () =>
        host.call('TakeReminder', {}).then(
          (reminder) => reminder && show(reminder),
          () => {},
        )
      setInterval(look, LOOK_FOR_REMINDERS_MS)
      return look
    },

    onClose(save) {
      window.addEventListener('pagehide', () => {
        leaving = true
        save()
      })
    },
  }
  return host
}

function pickFiles(options: { accept?: string; multiple?: boolean }): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', ...options })
    input.onchange = () => resolve([...(input.files ?? [])])
    input.oncancel = () => resolve([])
    input.click()
  })
}

function download(name: string, content: Blob) {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}

async function receiveFile(host: Host, file: File): Promise<DocumentFile> {
  const upload = await send(host, file)
  if (upload) return { name: file.name, upload, data: '' }
  const isArchive = (await inBase64(file.slice(0, 2))) === btoa('PK')
  const data = await inBase64(file.slice(0, isArchive ? LARGEST_WORD_FILE : LARGEST_DOCUMENT))
  return { name: file.name, upload, data }
}
