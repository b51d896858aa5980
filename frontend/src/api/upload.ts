import { create } from 'zustand'
import { failure } from './error'
import type { Host } from './host'
import type { DocumentFile, Progress } from './types'

// Small enough that encoding one part never holds up the page.
const PART = 2 * 2 ** 20

/** The file on its way to Go, in bytes. */
export const useSending = create<{ file?: Progress & { name: string } }>(() => ({}))

/** Hands another tool's file to Go, and resolves to its id there. For a document it sends nothing, and resolves to ''. */
export async function send(host: Host, file: File, format = ''): Promise<string> {
  const { name, size } = file
  const upload = await host.call('BeginUpload', { name, size, format })
  try {
    for (let done = 0; upload && done < size; done += PART) {
      if (size > PART) useSending.setState({ file: { name, done, total: size } })
      await host.call('ContinueUpload', { upload, data: await inBase64(file.slice(done, done + PART)) })
    }
    return upload
  } finally {
    useSending.setState({ file: undefined })
  }
}

export function inBase64(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(failure('errors.unreadableFile'))
    reader.readAsDataURL(bytes)
  })
}

/** A file or a paste that could not be read. */
export interface Unread {
  file?: DocumentFile
  error: unknown
}
