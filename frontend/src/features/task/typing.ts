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

/** A title that is emptied goes back to what it was. */
export const useTitleDraft = ({ number, title: stored }: Card) =>
  useDraft(`title:${number}`, stored, (typed, spell, before) => {
    const title = typed.trim() ? typed : before
    return saveTyping(number, { title }, spell, guess.card(number, { title }))
  })
