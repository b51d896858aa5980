import i18next from 'i18next'
import { inLanguage } from '@/locales'
import type { Text } from './types'

/** An error that Go explained, or one from reaching it. */
class ServiceError extends Error {
  constructor(
    readonly code: string,
    readonly text: Text,
  ) {
    super(text.en)
  }
}

/** Reads the JSON form that both the window and the server send. */
export function toServiceError(json: unknown): Error {
  try {
    const { code, message }: { code: string; message: Text } = typeof json === 'string' ? JSON.parse(json) : json
    return new ServiceError(code, message)
  } catch {
    return new Error(String(json))
  }
}

/** An error of the page's own. */
export function failure(
  key: `errors.${'offline' | 'oneFile' | 'unreadableFile'}` | `report.${'tooTall' | 'notCopied'}`,
) {
  return new ServiceError('browser', { en: i18next.t(key, { lng: 'en' }), zh: i18next.t(key, { lng: 'zh' }) })
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ServiceError && error.code === code
}

/** Whether the same request may succeed later, as it was the disk or the connection that failed. */
export const isTransient = (error: unknown) =>
  !['invalid', 'limit', 'conflict', 'not_found'].some((code) => hasCode(error, code))

export function explain(error: unknown): string {
  if (error instanceof ServiceError) return inLanguage(error.text)
  return i18next.t('errors.unexpected', { reason: error instanceof Error ? error.message : String(error) })
}
