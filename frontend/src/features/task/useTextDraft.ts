import i18next from 'i18next'
import type { KeyboardEvent } from 'react'
import { explain, hasCode } from '@/api/error'
import type { Card } from '@/api/types'
import { showToast } from '@/ui/toast'
import { unsavedText, useDraft } from '@/state/textDrafts'
import { saveText, storedText, type TaskText } from './saveText'
import { showUnsaved } from './Unsaved'

/** Ends an edit by handing the focus to the panel, where the task's keys work. */
export function leaveField(event: KeyboardEvent<HTMLElement>) {
  event.preventDefault()
  event.currentTarget.closest<HTMLElement>('[data-task-panel]')?.focus({ preventScroll: true })
}

/** A dialog would take the keys of someone who is still typing, so until they leave the field it is only offered. */
async function report(key: string, of: TaskText, error: unknown, left: boolean) {
  const stored = hasCode(error, 'conflict') ? await storedText(of).catch(() => undefined) : undefined
  const theirs = stored === unsavedText(key)?.seen ? undefined : stored
  if (left && theirs !== undefined) return showUnsaved(key, of, error, theirs)
  const review = { label: i18next.t('unsaved.review'), run: () => showUnsaved(key, of, error, theirs) }
  showToast({ message: explain(error), problem: true, actions: [review] })
}

function useTextDraft(of: TaskText, stored: string, toStore: (typed: string, before: string) => string) {
  const key = `${of.field}:${of.id}`
  return useDraft(
    {
      key,
      toStore,
      save: (text, seen, coalesceKey) => saveText(of, text, seen, coalesceKey),
      report: (error, left) => report(key, of, error, left),
    },
    stored,
  )
}

/** A title is stored on one line, and one that is emptied goes back to what it was. */
export const useTitleDraft = ({ number, id, title }: Card) =>
  useTextDraft({ number, id, field: 'title' }, title, (typed, before) => typed.trim().replace(/\s+/g, ' ') || before)

export const useDescriptionDraft = ({ number, id }: Card, stored: string) =>
  useTextDraft({ number, id, field: 'description' }, stored, (typed) => typed)
