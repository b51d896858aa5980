import { Paperclip } from 'lucide-react'
import { host } from '@/api/client'
import type { Attachable } from '@/api/host'
import type { Card } from '@/api/types'
import { isInPopup, isTextField } from '@/lib/keyboard'
import { showProblem } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { useLocation } from '@/state/navigation'

// The ways in which a file reaches a task.

type Append = (markdown: string) => unknown

const TEXT = '[data-takes-files]'
const appenders = new WeakMap<Element, Append>()

/**
 * The props of an element around some Markdown of a task. A file that arrives there is also named in that text:
 * at the caret if the element has a text area, and otherwise through `append`.
 */
export const takesFiles = (append?: Append) => ({
  'data-takes-files': true,
  ref(element: Element | null) {
    if (element && append) appenders.set(element, append)
  },
})

async function receive(number: number, files: Attachable[], at?: Element | null) {
  const text = at?.closest(TEXT)
  const { attach, insertAtCaret } = await import('./attach')
  const markdown = await attach(number, files)
  if (!markdown || !text?.isConnected) return
  const field = text.querySelector('textarea')
  if (field) insertAtCaret(field, markdown)
  else appenders.get(text)?.(markdown)
}

export const chooseFiles = (number: number, at?: Element) =>
  host
    .chooseAttachments()
    .then((files) => receive(number, files, at))
    .catch(showProblem)

/** The innermost counts, as a panel has the rows of its subtasks. */
function taskAt(element: Element | null) {
  const data = element?.closest<HTMLElement>('[data-task-row], [data-task-panel]')?.dataset
  return Number(data?.taskRow ?? data?.taskPanel) || undefined
}

/** Reports whether the files fell on a task. */
export function dropOnTask(x: number, y: number, files: Attachable[]): boolean {
  const at = document.elementFromPoint(x, y)
  const number = taskAt(at)
  if (number) receive(number, files, at).catch(showProblem)
  return number !== undefined
}

/** Text that was copied in an office program comes with a picture of itself, and is meant as text. */
const isRichText = (data: DataTransfer) => data.getData('text/html') !== '' && data.getData('text/plain') !== ''

/** A pasted file goes to the task that has the focus, or else to the one that is open. */
export function pasteOnTask(event: ClipboardEvent) {
  const { clipboardData: data, target } = event
  const at = target instanceof Element && isTextField(target) ? target : document.activeElement
  const number = taskAt(at) ?? (isTextField(at) ? undefined : useLocation.getState().task)
  if (!data || !number || isInPopup(at) || isRichText(data)) return
  const files = [...data.files]
  if (files.length === 0 && data.getData('text/plain') !== '') return
  if (files.length > 0 || isTextField(at)) event.preventDefault()
  Promise.resolve(files.length > 0 ? files : host.pastedPictures())
    .then((pasted) => receive(number, pasted, at))
    .catch(showProblem)
}

export const attachCommand: Command<Card> = {
  name: 'files.attach',
  icon: Paperclip,
  keys: ['Shift+u'],
  run: ({ number }) => chooseFiles(number),
}
