import { host, write } from '@/api/client'
import { guess } from '@/api/queries'

/** One of a task's texts that are typed in place. */
export interface TaskText {
  number: number
  id: string
  field: 'title' | 'description'
}

/** It is a conflict unless the stored text is still `seen`. Saves that share a spell are one undo step. */
export function saveText({ number, id, field }: TaskText, text: string, seen: string, spell = '') {
  const shown =
    field === 'title'
      ? guess.card(number, { title: text })
      : guess.detail(number, (detail) => ({ ...detail, description: text }))
  return write('EditTask', { number, fields: { [field]: text }, seen: { id, [field]: seen }, move: {}, spell }, shown)
}

/** The text as the file has it now, or nothing if the task is gone. */
export async function storedText({ number, field }: TaskText): Promise<string | undefined> {
  const [card] = await host.call('GetCards', { numbers: [number] })
  if (!card || card.trashed) return undefined
  return field === 'title' ? card.title : (await host.call('GetTaskDetail', { number })).description
}
