import { useEffect } from 'react'
import { create } from 'zustand'

const SAVE_AFTER_PAUSE_MS = 500

/** Stores text, and reports whether it could. Saves that share a spell are one undo step, which began with `before`. */
type Save = (text: string, spell: string, before: string) => Promise<boolean>

interface Draft {
  text: string
  spell: string
  before: string
  save: Save
}

// Drafts outlive their fields, so text that could not be saved is still there when the field comes back.
const useDrafts = create<Record<string, Draft | undefined>>(() => ({}))
const timers = new Map<string, ReturnType<typeof setTimeout>>()

function discard(key: string) {
  clearTimeout(timers.get(key))
  timers.delete(key)
  useDrafts.setState(({ [key]: _, ...others }) => others, true)
}

async function finish(key: string): Promise<boolean> {
  clearTimeout(timers.get(key))
  const draft = useDrafts.getState()[key]
  if (!draft) return true
  const saved = await draft.save(draft.text, draft.spell, draft.before)
  if (saved && useDrafts.getState()[key] === draft) discard(key)
  return saved
}

/** Saves every draft now, and reports whether all were saved. */
export async function finishDrafts(): Promise<boolean> {
  const saved = await Promise.all(Object.keys(useDrafts.getState()).map(finish))
  return saved.every(Boolean)
}

/** Text that is saved as it is typed. Until it is finished, a refresh of the stored text leaves it alone. */
export function useDraft(key: string, stored: string, save: Save) {
  const draft = useDrafts((drafts) => drafts[key])
  // A field that is removed gets no blur event.
  useEffect(() => () => void finish(key), [key])
  return {
    text: draft?.text ?? stored,
    unfinished: draft !== undefined,
    change(text: string) {
      const { spell = `${key}:${Date.now()}`, before = stored } = useDrafts.getState()[key] ?? {}
      useDrafts.setState({ [key]: { text, spell, before, save } })
      clearTimeout(timers.get(key))
      timers.set(
        key,
        setTimeout(() => save(text, spell, before), SAVE_AFTER_PAUSE_MS),
      )
    },
    finish: () => finish(key),
    /** Puts back the text from before this spell, to be saved when it finishes. */
    revert() {
      if (draft) useDrafts.setState({ [key]: { ...draft, text: draft.before } })
    },
  }
}
