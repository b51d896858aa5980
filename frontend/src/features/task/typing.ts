import type { KeyboardEvent } from 'react'
import type { Guess } from '@/api/client'
import type { TaskFields } from '@/api/types'
import { act } from '../shell/act'

/** Saves typed text, and reports whether it could. */
export async function saveTyping(number: number, fields: TaskFields, spell: string, guess: Guess) {
  return (await act('EditTask', { number, fields, move: {}, spell }, { guess, quiet: true })) !== undefined
}

/** Ends an edit by handing the focus to the panel, where the task's keys work. */
export function leaveField(event: KeyboardEvent<HTMLElement>) {
  event.preventDefault()
  event.currentTarget.closest<HTMLElement>('[data-task-panel]')?.focus({ preventScroll: true })
}
