import type { KeyboardEvent } from 'react'
import type { Guess } from '@/api/client'
import { guess } from '@/api/queries'
import type { Card, TaskFields } from '@/api/types'
import { useDraft } from '@/lib/drafts'
import { act } from '../shell/act'

/** Saves typed text, and reports whether it could. */
export async function saveTyping(number: number, fields: TaskFields, spell: string, shown: Guess) {
  return (await act('EditTask', { number, fields, move: {}, spell }, { guess: shown, quiet: true })) !== undefined
}

/** Ends an edit by handing the focus to the panel, where the task's keys work. */
export function leaveField(event: KeyboardEvent<HTMLElement>) {
  event.preventDefault()
  event.currentTarget.closest<HTMLElement>('[data-task-panel]')?.focus({ preventScroll: true })
}

/** An emptied title is on its way to a new one. If it is left so, the stored one comes back. */
export const useTitleDraft = ({ number, title: stored }: Card) =>
  useDraft(
    `title:${number}`,
    stored,
    async (title, spell) => !title.trim() || saveTyping(number, { title }, spell, guess.card(number, { title })),
  )
