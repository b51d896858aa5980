import { CalendarOff, CalendarPlus } from 'lucide-react'
import type { Card } from '@/api/types'
import { addToDay, type Day, dayNumber, useToday } from '@/lib/days'
import { expandDay, revealDay, useCalendarPage } from '@/state/calendarPage'
import type { Command } from '@/state/commands'
import { targetsOf } from '@/state/selection'
import { putOnDay, setDates, shiftDates } from '@/features/schedule/changeDates'
import { keepingFocus } from '@/features/task/taskActions'

const dayOf = (card: Card): Day => card.due || card.start

/** Moves a card, and the rest of a selection with it. Its start moves too, and no day means the tray. */
export function moveToDay(card: Card, day: Day) {
  if (!day) return setDates(targetsOf(card.number), '', '')
  if (!dayOf(card)) return putOnDay(card, day)
  return day === dayOf(card) || shiftDates(card, dayNumber(day) - dayNumber(dayOf(card)), false)
}

const moveAndShow = (dayFor: (card: Card) => Day, move: (card: Card, day: Day) => unknown = moveToDay) =>
  keepingFocus((card) => {
    revealDay(dayFor(card))
    return move(card, dayFor(card))
  })

const by = (days: number) => ({
  available: (card: Card) => dayOf(card) !== '',
  run: moveAndShow((card) => addToDay(dayOf(card), days)),
})

export const calendarCommands = {
  earlier: { name: 'commands.dayEarlier', keys: ['Alt+ArrowLeft'], ...by(-1) },
  later: { name: 'commands.dayLater', keys: ['Alt+ArrowRight'], ...by(1) },
  weekEarlier: { name: 'commands.weekEarlier', keys: ['Alt+ArrowUp'], ...by(-7) },
  weekLater: { name: 'commands.weekLater', keys: ['Alt+ArrowDown'], ...by(7) },
  dateToday: {
    name: 'commands.dateToday',
    icon: CalendarPlus,
    keys: ['Shift+t'],
    run: moveAndShow(() => useToday.getState(), putOnDay),
  },
  undate: {
    name: 'commands.undate',
    icon: CalendarOff,
    keys: ['u'],
    available: (card) => dayOf(card) !== '' || targetsOf(card.number).length > 1,
    run: keepingFocus((card) => moveToDay(card, '')),
  },
} satisfies Record<string, Command<Card>>

export const expandedDayCommands = {
  closeDay: {
    name: 'commands.closeDay',
    keys: ['Escape'],
    available: () => useCalendarPage.getState().expanded !== undefined,
    run: () => expandDay(undefined),
  },
} satisfies Record<string, Command>
