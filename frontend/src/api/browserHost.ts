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
  return {
    async connect(onStatus) {
      const events = new EventSource(`/api/events?${new URLSearchParams({ token })}`)
      events.onmessage = (event) => onStatus(JSON.parse(event.data))
      events.onerror = () => onStatus('offline')
    },

    async call(method, request) {
      const body = JSON.stringify(request)
      const response = await fetch(`/api/${method}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
        body,
        keepalive: leaving && body.length < LONGEST_PARTING_REQUEST,
      }).catch(() => Promise.reject(failure('errors.offline')))
      const result = await response.json()
      if (!response.ok) throw toServiceError(result.error)
      return result
    },

    async openLink(url) {
      window.open(url, '_blank', 'noopener,noreferrer')
    },

    chooseFile: () =>
      new Promise((resolve) => {
        const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.md,.markdown,.txt' })
        input.onchange = () => resolve(input.files?.[0] && upload(input.files[0]))
        input.oncancel = () => resolve(undefined)
        input.click()
      }),

    onFileDrop(receive) {
      window.addEventListener('drop', (event) => {
        const [file, another] = event.dataTransfer?.files ?? []
        if (file) receive(another ? Promise.reject(failure('errors.oneFile')) : upload(file))
      })
    },

    onClose(save) {
      window.addEventListener('pagehide', () => {
        leaving = true
        save()
      })
    },
  }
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
