import { host, write } from '@/api/client'
import { optimistic } from '@/api/queries'

/** One of a task's texts that are typed in place. */
export interface TaskText {
  number: number
  id: string
  field: 'title' | 'description'
}

/** It is a conflict unless the stored text is still `seen`. Saves that share a key coalesce into one undo step. */
export function saveText({ number, id, field }: TaskText, text: string, seen: string, coalesceKey = '') {
  const update =
    field === 'title'
      ? optimistic.card(number, { title: text })
      : optimistic.detail(number, (detail) => ({ ...detail, description: text }))
  return write(
    'EditTask',
    { number, fields: { [field]: text }, seen: { id, [field]: seen }, move: {}, spell: coalesceKey },
    update,
  )
}

/** The text as the file has it now, or nothing if the task is gone. */
export async function storedText({ number, field }: TaskText): Promise<string | undefined> {
  const [card] = await host.call('GetCards', { numbers: [number] })
  if (!card || card.trashed) return undefined
  return field === 'title' ? card.title : (await host.call('GetTaskDetail', { number })).description
}
