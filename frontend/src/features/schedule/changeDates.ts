import i18next from 'i18next'
import { host } from '@/api/client'
import { optimistic } from '@/api/queries'
import type { Calendar, Card, Gantt, Row, Step } from '@/api/types'
import { addToDay, type Day } from '@/lib/days'
import { targetsOf } from '@/state/selection'
import { announce, mutate } from '@/features/undo/mutate'

// Every view changes dates through these, so that each offers to push what the new dates run into.

export const pushDependents = (numbers: number[]) => mutate('PushDependents', { numbers })

export async function offerToPushDependents(step: Step | undefined, numbers: number[], quiet = false) {
  if (!step?.id) return
  if (!quiet) announce(step)
  const preview = await host.call('PushDependents', { numbers, dryRun: true }).catch(() => undefined)
  const count = preview?.changes.length
  if (count) announce(step, [{ label: i18next.t('schedule.push', { count }), run: () => pushDependents(numbers) }])
}

export async function setDates(card: Card, start: Day, due: Day) {
  const { number } = card
  const bar = (row: Row) => (row.number === number ? { ...row, first: start || due, last: due || start } : row)
  const update = optimistic.all(
    optimistic.card(number, { start, due }),
    optimistic.gantt((gantt) => withRows(gantt, bar)),
    optimistic.calendar((calendar) => withTaskOn(calendar, number, due || start)),
  )
  const result = await mutate(
    'EditTask',
    { number, fields: { start, due }, move: {} },
    { optimistic: update, quiet: true },
  )
  return offerToPushDependents(result?.step, [number])
}

/** Keeps the task's length. The rest of a selection moves as far. */
export async function shiftDates(card: Card, days: number, subtasks: boolean) {
  const { number } = card
  const numbers = targetsOf(number)
  const later = (day = '') => day && addToDay(day, days)
  const [start, due] = [later(card.start), later(card.due)]
  const update = optimistic.all(
    optimistic.card(number, { start, due }),
    optimistic.gantt((gantt) => {
      const moves = subtreeTest(number)
      return withRows(gantt, (row) => (moves(row) ? { ...row, first: later(row.first), last: later(row.last) } : row))
    }),
    optimistic.calendar((calendar) => withTaskOn(calendar, number, due || start)),
  )
  const result = await mutate('ShiftDates', { numbers, days, subtasks }, { optimistic: update, quiet: true })
  return offerToPushDependents(result?.step, numbers)
}

/** Given rows in order, it tells which are a task or lie beneath it. */
function subtreeTest(number: number): (row: Row) => boolean {
  let rootLevel = Infinity
  return ({ number: own, level = 0 }) => {
    if (own === number) rootLevel = level
    else if (level <= rootLevel) rootLevel = Infinity
    return rootLevel <= level
  }
}

const withRows = (gantt: Gantt, change: (row: Row) => Row): Gantt => ({
  ...gantt,
  groups: gantt.groups.map((group) => ({ ...group, rows: group.rows.map(change) })),
})

function withTaskOn({ days, undated, match }: Calendar, number: number, day: Day): Calendar {
  const without = (numbers: number[]) => numbers.filter((other) => other !== number)
  const others = Object.fromEntries(Object.entries(days).map(([key, numbers]) => [key, without(numbers)]))
  if (!day) return { match, days: others, undated: [number, ...without(undated)] }
  return { match, days: { ...others, [day]: [...(others[day] ?? []), number] }, undated: without(undated) }
}
