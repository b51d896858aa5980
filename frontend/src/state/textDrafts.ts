import { useEffect } from 'react'
import { create } from 'zustand'
import { isTransient } from '@/api/error'

const SAVE_AFTER_PAUSE_MS = 500
const SAVE_AT_LEAST_MS = 3000
const RETRY_MS = 2000

/** Where a draft goes. */
export interface Destination {
  key: string
  /** What is stored for typed text. `before` is the text that the typing began with. */
  toStore(typed: string, before: string): string
  /** It is refused unless the stored text is still `seen`. Saves that share a key coalesce into one undo step. */
  save(text: string, seen: string, coalesceKey: string): Promise<unknown>
  /** Tells the user of a failure. Once they have `left` the field, it may interrupt them. */
  report(error: unknown, left: boolean): void
}

interface Draft {
  to: Destination
  text: string
  coalesceKey: string
  before: string
  /** The stored text, as this draft last found or left it. */
  seen: string
  /** Why the last save failed. */
  error?: unknown
  /** The user has left its field, and not typed there since. */
  left?: boolean
  /** Another edit has replaced `seen`. */
  overtaken?: boolean
}

// Drafts outlive their fields, so text that could not be saved is still there when the field comes back.
const useDrafts = create<Record<string, Draft>>(() => ({}))
const timers = new Map<string, { timer: ReturnType<typeof setTimeout>; latest: number }>()
const saving = new Map<string, Promise<boolean>>()

const draftOf = (key: string): Draft | undefined => useDrafts.getState()[key]
const textToStore = ({ to, text, before }: Draft) => to.toStore(text, before)
const isChanged = (draft: Draft) => draft.text !== draft.seen && textToStore(draft) !== draft.seen
const hasFailed = (draft: Draft) => draft.error !== undefined && isChanged(draft)

function update(key: string, change: Partial<Draft>) {
  const draft = draftOf(key)
  if (draft) useDrafts.setState({ [key]: { ...draft, ...change } })
}

function stopTimer(key: string) {
  clearTimeout(timers.get(key)?.timer)
  timers.delete(key)
}

/** More typing puts a save off, but not for ever. */
function saveLater(key: string, pauseMs: number) {
  const latest = timers.get(key)?.latest ?? performance.now() + SAVE_AT_LEAST_MS
  stopTimer(key)
  const timer = setTimeout(() => saveInTurn(key, false), Math.min(pauseMs, latest - performance.now()))
  timers.set(key, { timer, latest })
}

/** Each save has to know what the one before it left. */
function saveInTurn(key: string, left: boolean): Promise<boolean> {
  stopTimer(key)
  const saved = (saving.get(key) ?? Promise.resolve()).then(() => save(key, left))
  saving.set(key, saved)
  return saved.finally(() => {
    if (saving.get(key) === saved) saving.delete(key)
    discardIfSpent(key)
  })
}

async function save(key: string, left: boolean): Promise<boolean> {
  const draft = draftOf(key)
  if (!draft || !isChanged(draft)) return true
  const text = textToStore(draft)
  try {
    await draft.to.save(text, draft.seen, draft.coalesceKey)
    update(key, { seen: text, error: undefined, overtaken: false })
    return true
  } catch (error) {
    update(key, { error })
    if (left || draft.error === undefined) draft.to.report(error, left)
    if (isTransient(error)) saveLater(key, RETRY_MS)
    return false
  }
}

export function discardDraft(key: string) {
  stopTimer(key)
  useDrafts.setState(({ [key]: _, ...others }) => others, true)
}

/** Text that is being retyped can match the stored text between two keys, so it is kept until its save is over. */
function discardIfSpent(key: string) {
  const draft = draftOf(key)
  if (!draft || isChanged(draft) || timers.has(key) || saving.has(key)) return
  if (draft.left || draft.overtaken) discardDraft(key)
}

/** Saves a draft now, and reports whether it could. */
export async function finishDraft(key: string): Promise<boolean> {
  if (!draftOf(key)) return true
  update(key, { left: true })
  return saveInTurn(key, true)
}

/** Saves every draft now, and reports whether all were saved. */
export async function finishDrafts(): Promise<boolean> {
  const saved = await Promise.all(Object.keys(useDrafts.getState()).map(finishDraft))
  return saved.every(Boolean)
}

/** The text that a draft has yet to store, and the stored text that it is meant to replace. */
export function unsavedText(key: string) {
  const draft = draftOf(key)
  return draft && isChanged(draft) ? { text: textToStore(draft), seen: draft.seen } : undefined
}

/** Whether any typed text is not in the file: because its save is to come, or because that failed. */
export const useUnsaved = () =>
  useDrafts((drafts) => {
    const all = Object.values(drafts)
    return all.some(hasFailed) ? 'failed' : all.some(isChanged) ? 'waiting' : undefined
  })

/** Text that is saved as it is typed. While it has unsaved changes, a change of the stored text leaves it alone. */
export function useDraft(to: Destination, stored: string) {
  const { key } = to
  const draft = useDrafts((drafts): Draft | undefined => drafts[key])
  // A field that is removed gets no blur event.
  useEffect(() => () => void finishDraft(key), [key])
  useEffect(() => {
    // During a save, the stored text runs ahead of `seen`.
    update(key, { overtaken: draftOf(key)?.seen !== stored && !saving.has(key) })
    discardIfSpent(key)
  }, [key, stored])
  return {
    text: draft?.text ?? stored,
    unfinished: draft !== undefined,
    change(text: string) {
      const begun = draftOf(key) ?? { coalesceKey: `${key}:${Date.now()}`, before: stored, seen: stored }
      useDrafts.setState({ [key]: { ...begun, to, text, left: false } })
      saveLater(key, SAVE_AFTER_PAUSE_MS)
    },
    finish: () => finishDraft(key),
    /** Puts back the text from before this typing began, to be saved when it finishes. */
    revert: () => update(key, { text: draftOf(key)?.before }),
  }
}
