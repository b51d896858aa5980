import i18next from 'i18next'
import { host, write } from '@/api/client'
import { explain } from '@/api/error'
import type { Attachable } from '@/api/host'
import { inBase64 } from '@/api/upload'
import { inLanguage } from '@/locales'
import { referenceTo } from '@/ui/markdown/files'
import { showToast } from '@/ui/toast'
import { announce } from '@/features/undo/mutate'

// Go has the same limit. Here it spares reading a file that would be refused.
const LIMIT_MB = 25
const SLOW_TO_SEND = 2 * 2 ** 20

async function attachOne(number: number, file: Attachable) {
  const { name } = file
  if (file instanceof File && file.size > SLOW_TO_SEND) showToast({ message: i18next.t('files.attaching', { name }) })
  const content = file instanceof File ? { data: await inBase64(file) } : { token: file.token }
  const { step, id = name } = await write('Attach', { number, name, ...content })
  if (step.id === 0) showToast({ message: inLanguage(step.label) })
  else announce(step)
  return id
}

/** Attaches what it can, says what it could not, and resolves to the Markdown that names the attached files. */
export async function attach(number: number, files: Attachable[]): Promise<string> {
  const names: string[] = []
  const problems: string[] = []
  for (const file of files) {
    if (file instanceof File && file.size > LIMIT_MB * 2 ** 20) {
      problems.push(i18next.t('files.tooLarge', { name: file.name, limit: LIMIT_MB }))
      continue
    }
    try {
      names.push(await attachOne(number, file))
    } catch (error) {
      problems.push(explain(error))
    }
  }
  if (problems.length > 0) showToast({ message: [...new Set(problems)].join(' '), problem: true })
  if (names.length === 0) return ''
  const { attachments } = await host.call('GetTaskDetail', { number })
  const isPicture = (name: string) => attachments.some((file) => file.name === name && file.picture)
  return names.map((name) => referenceTo(name, isPicture(name))).join('\n')
}

export function insertAtCaret(field: HTMLTextAreaElement, markdown: string) {
  // After a letter, a picture would sit in the middle of the sentence, and after "!", a link would become a picture.
  const standsApart = /(^|\s)$/.test(field.value.slice(0, field.selectionStart))
  field.focus()
  // Only this command can be undone in a field.
  document.execCommand('insertText', false, standsApart ? markdown : `\n${markdown}`)
}
