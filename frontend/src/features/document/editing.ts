import i18next from 'i18next'
import { create } from 'zustand'
import { host } from '@/api/client'
import type { Source, Step } from '@/api/types'
import { savingSoon } from '@/lib/closing'
import { showProblem, showToast } from '@/ui/toast'
import { openSync } from '@/features/sync/review'
import { whenUndone } from '@/features/undo/mutate'
import { returnToLine } from './place'
import { read } from './reading'

export interface Edit {
  /** The text that it started from. */
  base: string
  text: string
  /** The line to show first, and to come back to: where it began, or was last typed in. */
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

export const changeEdit = (id: string, text: string, line: number) =>
  useEdits.setState(({ [id]: edit }) => ({ [id]: edit && { ...edit, text, line } }))

function endEdit(source: Source) {
  const edit = useEdits.getState()[source.id]
  useEdits.setState({ [source.id]: undefined })
  if (edit) returnToLine(source, edit.line)
}

/** The typed text may be nowhere else, so an undo of its sync makes it a draft again. A later draft has it already. */
function reopenIfUndone(step: Step, source: Source, edit: Edit) {
  const reopen = () =>
    useEdits.setState(({ [source.id]: later = edit }) => ({ [source.id]: { ...later, base: edit.base } }))
  whenUndone(step, reopen, () => {
    if (useEdits.getState()[source.id]?.text === edit.text) endEdit(source)
    reopenIfUndone(step, source, edit)
  })
}

export function discardEdit(source: Source) {
  const { id } = source
  const edit = useEdits.getState()[id]
  endEdit(source)
  const back = { label: i18next.t('commands.undo'), run: () => useEdits.setState({ [id]: edit }) }
  showToast({ message: i18next.t('document.discarded'), actions: [back] })
}

/** Saving goes through the sync review, and the edit stays until that is applied. */
export async function reviewEdit(source: Source) {
  const edit = useEdits.getState()[source.id]
  if (!edit) return
  try {
    const text = await host.call('RebaseEdit', { source: source.id, base: edit.base, text: edit.text })
    const onApplied = (step: Step) => {
      endEdit(source)
      // An undo leaves a linked file as it was written, and the text with it.
      if (!source.path || !host.device) reopenIfUndone(step, source, edit)
    }
    openSync(source, { text, typed: true, onApplied })
  } catch (error) {
    showProblem(error)
  }
}
