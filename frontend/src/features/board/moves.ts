import { cached, guess } from '@/api/queries'
import type { Card, Move, Place, TaskFields } from '@/api/types'
import { viewOptions } from '@/api/viewOptions'
import { targetsOf } from '../selection/selection'
import { act } from '../shell/act'
import { offerToFinishSubtasks } from '../task/finish'
import { withCardInLane, withCardMoved } from './layout'

/** The one way that a task changes lists, places or lanes, whether by pointer, keyboard or menu. */
export function moveCard(card: Card, listId: string, place?: Place, lane?: string, numbers = targetsOf(card.number)) {
  const { number, boardId } = card
  const done = cached.board(boardId)?.columns.find(({ list }) => list.id === listId)?.list.kind === 'done'
  const { fields = {}, move } = lane === undefined ? {} : joiningLane(boardId, numbers, lane)
  const change = { fields, move: { ...move, list: listId, inColumn: place } }
  if (numbers.length > 1) return act('EditTasks', { numbers, ...change })

  const shown = guess.all(
    guess.card(number, { listId, done }),
    guess.board(boardId, (view) =>
      withCardMoved(lane === undefined ? view : withCardInLane(view, number, lane), number, listId, place ?? {}),
    ),
  )
  const offers = done && !card.done ? offerToFinishSubtasks(card) : []
  return act('EditTask', { number, ...change }, { guess: shown, offers })
}

function joiningLane(boardId: string, numbers: number[], value: string): { fields?: TaskFields; move?: Move } {
  const moving = new Set(numbers)
  const left =
    cached
      .board(boardId)
      ?.lanes.filter((lane) => lane.value !== value && lane.cards.some((card) => moving.has(card))) ?? []
  if (left.length === 0) return {}
  const { lanes } = viewOptions(boardId)
  if (lanes === 'parent') return { move: { parent: Number(value) } }
  if (lanes === 'priority') return { fields: { priority: value } }
  return {
    fields: value
      ? { addLabels: [value], removeLabels: left.map((lane) => lane.value).filter(Boolean) }
      : { labels: [] },
  }
}
