import i18next from 'i18next'
import type { Toast } from '@/ui/toast'
import { changePreferences, usePreferences } from '@/state/preferences'

const offered = () => usePreferences.getState().followOffered ?? ''

/** After this, the board is never offered "Parents follow their subtasks" again. */
export function noteOffered(board: string) {
  if (!offered().includes(board)) changePreferences({ followOffered: `${offered()} ${board}`.trim() })
}

/** The offer, at the first occasion on a board that was not made in the window. */
export function offerFollowing(board: string | undefined, accept: (board: string) => unknown): Toast['actions'] {
  if (!board || offered().includes(board)) return []
  noteOffered(board)
  return [{ label: i18next.t('board.offerFollowing'), run: () => accept(board) }]
}
