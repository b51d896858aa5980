import i18next from 'i18next'
import { ServiceError, toServiceError } from './error'
import type { Host } from './host'
import type { DocumentFile } from './types'

// Browsers let a request outlive its page only if it is under 64 kB, and a character can take three bytes.
const LONGEST_PARTING_REQUEST = 20_000
// Enough for Go to see that a file is over its limit, without sending all of a huge one.
const LARGEST_UPLOAD = 9 * 2 ** 20

export function browserHost(): Host {
  const token = new URLSearchParams(location.search).get('token') ?? ''
  let leaving = false

  async function send(address: string, request: RequestInit) {
    const response = await fetch(address, { ...request, headers: { Authorization: `Bearer ${token}` } }).catch(() =>
      Promise.reject(failure('errors.offline')),
    )
    if (!response.ok) throw toServiceError((await response.json()).error)
    return response
  }

  return {
    connect: (onStatus) =>
      new Promise((resolve) => {
        const events = new EventSource(`/api/events?${new URLSearchParams({ token })}`)
        events.onmessage = (event) => resolve(onStatus(JSON.parse(event.data)))
        events.onerror = () => resolve(onStatus('offline'))
      }),

    async call(method, request) {
      const body = JSON.stringify(request)
      const keepalive = leaving && body.length < LONGEST_PARTING_REQUEST
      return (await send(`/api/${method}`, { method: 'POST', body, keepalive })).json()
    },

    async openLink(url) {
      window.open(url, '_blank', 'noopener,noreferrer')
    },

    chooseFile: () => pickFile('.md,.markdown,.txt').then((file) => file && upload(file)),

    onFileDrop(receive) {
      window.addEventListener('drop', (event) => {
        const [file, another] = event.dataTransfer?.files ?? []
        if (file) receive(another ? Promise.reject(failure('errors.oneFile')) : upload(file))
      })
    },

    async saveCopy(format) {
      const response = await send(`/api/copy/${format}`, {})
      download(response.headers.get('Content-Disposition')?.split('"')[1] ?? '', await response.blob())
      return true
    },

    async chooseBackup() {
      const file = await pickFile('.db,.json')
      const address = `/api/copy?${new URLSearchParams({ name: file?.name ?? '' })}`
      return file && (async () => (await send(address, { method: 'POST', body: file })).json())
    },

    onClose(save) {
      window.addEventListener('pagehide', () => {
        leaving = true
        save()
      })
    },
  }
}

function pickFile(accept: string): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept })
    input.onchange = () => resolve(input.files?.[0])
    input.oncancel = () => resolve(undefined)
    input.click()
  })
}

function download(name: string, content: Blob) {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

function upload(file: File): Promise<DocumentFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(',')[1] ?? '' })
    reader.onerror = () => reject(failure('errors.unreadableFile'))
    reader.readAsDataURL(file.slice(0, LARGEST_UPLOAD))
  })
}

function failure(key: 'errors.offline' | 'errors.oneFile' | 'errors.unreadableFile') {
  return new ServiceError('browser', { en: i18next.t(key, { lng: 'en' }), zh: i18next.t(key, { lng: 'zh' }) })
}
