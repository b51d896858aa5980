import i18next from 'i18next'
import { host } from '@/api/client'
import { cached, fetchCard, optimistic } from '@/api/queries'
import type { Calendar, Card, Gantt, Row, Step } from '@/api/types'
import { addToDay, type Day } from '@/lib/days'
import { inLanguage } from '@/locales'
import { targetsOf } from '@/state/selection'
import { announce, mutate } from '@/features/undo/mutate'
import { consequences } from './consequences'

// Every view changes dates through these, so that each offers to push what the new dates run into.

export async function pushDependents(numbers: number[]) {
  const result = await mutate('PushDependents', { numbers }, { quiet: true })
  if (result) announce(result.step, [], [inLanguage(result.step.label), ...consequences(result)].join(' · '))
}

export async function offerToPushDependents(step: Step | undefined, numbers: number[], quiet = false) {
  if (!step?.id) return
  if (!quiet) announce(step)
  const preview = await host.call('PushDependents', { numbers, dryRun: true }).catch(() => undefined)
  const { changes = [], blockers = [] } = preview ?? {}
  const offer = (label: string) => [{ label, run: () => pushDependents([...blockers, ...numbers]) }]
  const [blocker] = blockers
  if (blocker) {
    const { title = '' } = (await fetchCard(blocker)) ?? {}
    const warning = i18next.t('schedule.beforeBlocker', { done: inLanguage(step.label), number: blocker, title })
    announce(step, offer(i18next.t('gantt.conflicts', { count: blockers.length })), warning)
  } else if (changes.length > 0) announce(step, offer(i18next.t('schedule.push', { count: changes.length })))
}

/** Only one task's new dates are shown ahead of the answer, as a selection can be the whole board. */
function showingDates(number: number, start: Day, due: Day) {
  const bar = (row: Row) => (row.number === number ? { ...row, first: start || due, last: due || start } : row)
  return optimistic.all(
    optimistic.card(number, { start, due }),
    optimistic.gantt((gantt) => withRows(gantt, bar)),
    optimistic.calendar((calendar) => withTaskOn(calendar, number, due || start)),
  )
}

export async function setDates(numbers: number[], start: Day, due: Day) {
  const options = { optimistic: showingDates(numbers[0] ?? 0, start, due), quiet: true }
  const result = await mutate('EditTasks', { numbers, fields: { start, due }, move: {} }, options)
  return offerToPushDependents(result?.step, numbers)
}

/** Makes a task, and the rest of a selection, due on one day. Each keeps its length. */
export async function putOnDay(card: Card, day: Day) {
  const numbers = targetsOf(card.number)
  const options = { optimistic: card.start ? undefined : showingDates(card.number, '', day), quiet: true }
  const result = await mutate('SetDue', { numbers, due: day, keepLength: true }, options)
  return offerToPushDependents(result?.step, numbers)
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

/** Given rows in order, it tells which are a task or its open subtasks. */
function subtreeTest(number: number): (row: Row) => boolean {
  let rootLevel = Infinity
  return ({ number: own, level = 0 }) => {
    if (own === number) rootLevel = level
    else if (level <= rootLevel) rootLevel = Infinity
    return own === number || (rootLevel <= level && !cached.card(own)?.done)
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
