import { ArrowDown, ArrowUp } from 'lucide-react'
import { stepped } from '@/api/order'
import { cached } from '@/api/queries'
import type { Card, List, Place } from '@/api/types'
import type { Command } from '@/state/commands'
import { useView } from '@/state/currentView'
import { focusTask } from '@/state/focus'
import { beside, columnIndexOf, inLane, laneOf } from '@/features/task/kanbanLayout'
import { moveCard } from '@/features/task/moveCard'
import { keepingFocus } from '@/features/task/taskActions'

function besideCard({ number }: Card, side: -1 | 1) {
  const view = cached.kanban()
  return view ? beside(inLane(view, laneOf(view, number)), number, side) : []
}

function focusAcross(card: Card, side: -1 | 1) {
  const next = besideCard(card, side).find(({ column }) => column.cards.length > 0)
  focusTask(next?.level ?? next?.column.cards.at(-1))
}

/** One step up or down the column. From the end of its lane, that is into the next lane. */
function stepAlong({ number }: Card, step: -1 | 1): { list: List; place: Place; lane?: string } | undefined {
  const view = cached.kanban()
  const column = view?.columns[columnIndexOf(view, number)]
  if (!view || !column) return undefined
  const { list } = column
  const lane = laneOf(view, number)
  const place = stepped(inLane(view, lane).columns[columnIndexOf(view, number)]?.cards ?? [], number, step)
  if (place && (useView.getState().ordered || !lane)) return { list, place }
  const next = lane && view.lanes[view.lanes.indexOf(lane) + step]
  return next && { list, place: { before: step > 0 }, lane: next.value }
}

const moveAlong = (step: -1 | 1) => ({
  available: (card: Card) => stepAlong(card, step) !== undefined,
  run: keepingFocus((card) => {
    const to = stepAlong(card, step)
    return to && moveCard(card, to.list, to.place, to.lane, [card.number])
  }),
})

/** To the next list, at the same height. */
const moveAcross = (side: -1 | 1) =>
  keepingFocus((card) => {
    const [next] = besideCard(card, side)
    return next && moveCard(card, next.column.list, next.level ? { neighbor: String(next.level), before: true } : {})
  })

export const cardCommands = {
  left: { name: 'commands.left', keys: ['ArrowLeft'], run: (card) => focusAcross(card, -1) },
  right: { name: 'commands.right', keys: ['ArrowRight'], run: (card) => focusAcross(card, 1) },
  moveUp: { name: 'commands.moveUp', icon: ArrowUp, keys: ['Alt+ArrowUp'], ...moveAlong(-1) },
  moveDown: { name: 'commands.moveDown', icon: ArrowDown, keys: ['Alt+ArrowDown'], ...moveAlong(1) },
  moveLeft: { name: 'commands.moveLeft', keys: ['Alt+ArrowLeft'], run: moveAcross(-1) },
  moveRight: { name: 'commands.moveRight', keys: ['Alt+ArrowRight'], run: moveAcross(1) },
} satisfies Record<string, Command<Card>>
