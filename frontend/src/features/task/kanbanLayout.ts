import { placed } from '@/api/order'
import type { Column, Kanban, Lane, Place } from '@/api/types'
import { sameName } from '@/lib/names'

export const columnIndexOf = (view: Kanban, number: number) =>
  view.columns.findIndex(({ cards }) => cards.includes(number))

export const laneOf = (view: Kanban, number: number) => view.lanes.find(({ cards }) => cards.includes(number))

/** The board with only one lane's cards; all of it if there is no lane. */
export function inLane(view: Kanban, lane: Lane | undefined): Kanban {
  if (!lane) return view
  const members = new Set(lane.cards)
  return {
    ...view,
    columns: view.columns.map((column) => ({ ...column, cards: column.cards.filter((card) => members.has(card)) })),
  }
}

export function withCardInLane(view: Kanban, number: number, value: string): Kanban {
  const lanes = view.lanes.map((lane) => {
    const others = lane.cards.filter((card) => card !== number)
    return { ...lane, cards: lane.value === value ? [...others, number] : others }
  })
  return { ...view, lanes }
}

export function withoutCard(view: Kanban, number: number): Kanban {
  const without = (column: Column) => ({ ...column, cards: column.cards.filter((other) => other !== number) })
  return { ...view, columns: view.columns.map(without) }
}

/** A task that is not a card, such as a subtask, changes nothing. */
export function withCardMoved(view: Kanban, number: number, listName: string, place: Place): Kanban {
  if (columnIndexOf(view, number) < 0) return view
  const receive = (column: Column) =>
    sameName(column.list.name, listName) ? { ...column, cards: placed(column.cards, number, place) } : column
  return { ...view, columns: withoutCard(view, number).columns.map(receive) }
}

/** The columns to one side of a card, nearest first, each with its card at the same height, if it reaches that far. */
export function beside(view: Kanban, number: number, side: -1 | 1): { column: Column; level?: number }[] {
  const at = columnIndexOf(view, number)
  const row = view.columns[at]?.cards.indexOf(number)
  if (row === undefined) return []
  const columns = side < 0 ? view.columns.slice(0, at).toReversed() : view.columns.slice(at + 1)
  return columns.map((column) => ({ column, level: column.cards[row] }))
}
