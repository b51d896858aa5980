import i18next from 'i18next'
import { create } from 'zustand'
import { host } from '@/api/client'
import type { Source } from '@/api/types'
import { savingSoon } from '@/lib/closing'
import { showProblem, showToast } from '@/ui/toast'
import { openSync } from '@/features/sync/review'
import { read } from './reading'

export interface Edit {
  /** The text that it started from. */
  base: string
  text: string
  /** The line to show first. */
  line: number
}

const SAVE_AFTER_MS = 1000

/** The edits that are not saved yet, by document. They outlast a restart. */
export const useEdits = create<Record<string, Edit | undefined>>(() => ({}))

export function keepEdit(stored?: string) {
  useEdits.setState(stored ? JSON.parse(stored) : {})
  useEdits.subscribe(
    savingSoon(SAVE_AFTER_MS, () =>
      host.call('SetPreferences', { documentDraft: JSON.stringify(useEdits.getState()) }),
    ),
  )
}

export async function startEditing({ id }: Source, line = 1) {
  try {
    const { text } = await host.call('GetVersion', { document: id })
    read({ source: id })
    useEdits.setState((edits) => ({ [id]: edits[id] ?? { base: text, text, line } }))
  } catch (error) {
    showProblem(error)
  }
}

export const changeEdit = (id: string, text: string) =>
  useEdits.setState(({ [id]: edit }) => ({ [id]: edit && { ...edit, text } }))

const endEdit = (id: string) => useEdits.setState({ [id]: undefined })

export function discardEdit({ id }: Source) {
  const edit = useEdits.getState()[id]
  endEdit(id)
  const back = { label: i18next.t('commands.undo'), run: () => useEdits.setState({ [id]: edit }) }
  showToast({ message: i18next.t('document.discarded'), actions: [back] })
}

/** Saving goes through the sync review, and the edit stays until that is applied. */
export async function reviewEdit(source: Source) {
  const edit = useEdits.getState()[source.id]
  if (!edit) return
  try {
    const text = await host.call('RebaseEdit', { source: source.id, base: edit.base, text: edit.text })
    openSync(source, { text, typed: true, onApplied: () => endEdit(source.id) })
  } catch (error) {
    showProblem(error)
  }
}
