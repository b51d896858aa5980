import { cached, guess } from '@/api/queries'
import type { Card, Place } from '@/api/types'
import { placed } from '@/lib/order'
import { act } from '../shell/act'
import { leaveRow } from './taskActions'
import { treeCommands } from './treeCommands'

export function reorderSubtask({ number, parent }: Card, place: Place) {
  const shown = guess.detail(parent, (detail) => ({ ...detail, subtasks: placed(detail.subtasks, number, place) }))
  return act('EditTask', { number, fields: {}, move: { amongSiblings: place } }, { guess: shown, quiet: true })
}

export const subtaskCommands = treeCommands({
  siblingsOf: (card) => cached.detail(card.parent)?.subtasks ?? [],
  reorder: reorderSubtask,
  beforeNesting: (card) => leaveRow(card),
})
