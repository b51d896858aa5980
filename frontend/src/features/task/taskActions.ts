import i18next from 'i18next'
import { cached, guess } from '@/api/queries'
import type { Card, Move, Place, TaskFields } from '@/api/types'
import { placed } from '@/lib/order'
import { columnOf, withoutCard } from '../board/layout'
import { act } from '../shell/act'
import { openTask, useLocation } from '../shell/navigation'
import { focusTask } from './focus'
import { askForTask } from './TaskPicker'

export const editTask = (card: Card, fields: TaskFields, shown: Partial<Card> = {}) =>
  act('EditTask', { number: card.number, fields, move: {} }, { guess: guess.card(card.number, shown), quiet: true })

export const moveTask = (card: Card, move: Move) => act('EditTask', { number: card.number, fields: {}, move })

export const chooseParent = (card: Card) =>
  askForTask({
    title: i18next.t('task.moveUnder', { title: card.title }),
    board: card.boardId,
    except: [card.number, card.parent],
    pick: (parent) => moveTask(card, { parent }),
  })

/** The rows that a task stands among: its column, its parent's subtasks, or the archive. */
export function peersOf(card: Card): number[] {
  const view = cached.board(card.boardId)
  if (view?.archived.includes(card.number)) return view.archived
  if (card.parent) return cached.detail(card.parent)?.subtasks ?? []
  return (view && columnOf(view, card.number)?.cards) ?? []
}

export function reorderSubtask({ number, parent }: Card, place: Place) {
  const shown = guess.detail(parent, (detail) => ({ ...detail, subtasks: placed(detail.subtasks, number, place) }))
  return act('EditTask', { number, fields: {}, move: { amongSiblings: place } }, { guess: shown, quiet: true })
}

export async function duplicate(card: Card) {
  focusTask((await act('DuplicateTask', { number: card.number }))?.number)
}

/** Passes the focus on from a row that is about to go. */
export function leaveRow(card: Card) {
  const peers = peersOf(card)
  const index = peers.indexOf(card.number)
  if (useLocation.getState().task === card.number) openTask(card.parent || undefined)
  focusTask(peers[index + 1] ?? peers[index - 1])
}

export function putAway(method: 'ArchiveTasks' | 'UnarchiveTasks' | 'TrashTasks', card: Card) {
  leaveRow(card)
  return act(
    method,
    { numbers: [card.number] },
    { guess: guess.board(card.boardId, (view) => withoutCard(view, card.number)) },
  )
}
