import type { BoardView, Column, Lane, Place } from '@/api/types'
import { placed } from '@/lib/order'

const holding = (view: BoardView, number: number) => view.columns.findIndex(({ cards }) => cards.includes(number))

export const laneOf = (view: BoardView, number: number) => view.lanes.find(({ cards }) => cards.includes(number))

/** The board with only one lane's cards; all of it if there is no lane. */
export function inLane(view: BoardView, lane: Lane | undefined): BoardView {
  if (!lane) return view
  const members = new Set(lane.cards)
  return {
    ...view,
    columns: view.columns.map(({ list, cards }) => ({ list, cards: cards.filter((card) => members.has(card)) })),
  }
}

export function withCardInLane(view: BoardView, number: number, value: string): BoardView {
  const lanes = view.lanes.map((lane) => {
    const others = lane.cards.filter((card) => card !== number)
    return { ...lane, cards: lane.value === value ? [...others, number] : others }
  })
  return { ...view, lanes }
}

export function withoutCard(view: BoardView, number: number): BoardView {
  const without = (column: Column) => ({ ...column, cards: column.cards.filter((other) => other !== number) })
  return { ...view, columns: view.columns.map(without) }
}

/** A task that is not a card, such as a subtask, changes nothing. */
export function withCardMoved(view: BoardView, number: number, listId: string, place: Place): BoardView {
  if (holding(view, number) < 0) return view
  const receive = (column: Column) =>
    column.list.id === listId ? { ...column, cards: placed(column.cards, number, place) } : column
  return { ...view, columns: withoutCard(view, number).columns.map(receive) }
}

/** The columns to one side of a card, nearest first, each with its card at the same height, if it reaches that far. */
export function beside(view: BoardView, number: number, side: -1 | 1): { column: Column; level?: number }[] {
  const at = holding(view, number)
  const row = view.columns[at]?.cards.indexOf(number)
  if (row === undefined) return []
  const columns = side < 0 ? view.columns.slice(0, at).toReversed() : view.columns.slice(at + 1)
  return columns.map((column) => ({ column, level: column.cards[row] }))
}
