import { CalendarPlus } from 'lucide-react'
import type { Card } from '@/api/types'
import { dayNumber, useToday } from '@/lib/days'
import type { Command } from '@/state/commands'
import { useView } from '@/state/currentView'
import { targetsOf } from '@/state/selection'
import { setDates } from '@/features/schedule/changeDates'
import { keepingFocus, moveTask } from '@/features/task/taskActions'
import { treeCommands } from '@/features/task/treeCommands'
import { siblingsIn } from '@/features/views/lines'
import { collapseCommand, lineOf, shownLines } from '@/features/views/useLines'
import { revealDays, showDay, turnPage } from './axis'
import { type Reshape, reshape, reshaped, spanOf } from './gestures'

/** Without a due date, only the chart knows where a bar ends. */
const barOf = ({ number, start, due }: Card) =>
  spanOf(due ? { number, first: start || due, last: due } : (lineOf(number) ?? { number }))

/** A summary bar takes its ends from its subtasks. */
export const hasOwnEnds = (card: Card) => Boolean(card.start || card.due)

export const showToday = () => showDay(dayNumber(useToday.getState()))

const byOneDay = (how: Reshape, days: -1 | 1) => (card: Card) => {
  const span = barOf(card)
  if (!span || (how !== 'move' && !hasOwnEnds(card))) return
  const { first, last } = reshaped(span, how, days)
  revealDays(first, last)
  return reshape(card, span, how, days)
}

function dateToday(card: Card) {
  const today = useToday.getState()
  revealDays(dayNumber(today), dayNumber(today))
  return setDates(
    targetsOf(card.number).filter((number) => !lineOf(number)?.first),
    today,
    today,
  )
}

const { moveUp, moveDown } = treeCommands({
  siblingsOf: (card) => (useView.getState().ordered ? siblingsIn(shownLines(), card.number) : []),
  reorder: (card, place) => moveTask(card, { amongSiblings: place }),
  beforeNesting() {},
})

export const ganttCommands = {
  earlier: { name: 'commands.dayEarlier', keys: ['Alt+ArrowLeft'], run: byOneDay('move', -1) },
  later: { name: 'commands.dayLater', keys: ['Alt+ArrowRight'], run: byOneDay('move', 1) },
  endEarlier: { name: 'commands.endEarlier', keys: ['Shift+ArrowLeft'], run: byOneDay('end', -1) },
  endLater: { name: 'commands.endLater', keys: ['Shift+ArrowRight'], run: byOneDay('end', 1) },
  startEarlier: { name: 'commands.startEarlier', keys: ['Alt+Shift+ArrowLeft'], run: byOneDay('start', -1) },
  startLater: { name: 'commands.startLater', keys: ['Alt+Shift+ArrowRight'], run: byOneDay('start', 1) },
  dateToday: {
    name: 'commands.dateToday',
    icon: CalendarPlus,
    keys: ['Shift+t'],
    available: (card) => !barOf(card),
    run: keepingFocus(dateToday),
  },
  back: { name: 'gantt.earlier', keys: ['ArrowLeft'], run: () => turnPage(-1) },
  forward: { name: 'gantt.later', keys: ['ArrowRight'], run: () => turnPage(1) },
  collapse: collapseCommand,
  moveUp,
  moveDown,
} satisfies Record<string, Command<Card>>
