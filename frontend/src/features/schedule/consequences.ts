import i18next from 'i18next'
import type { ResultOf } from '@/api/types'
import { type Day, shortDay, useToday } from '@/lib/days'

const MOST_NAMED = 3

/** What new dates mean for milestones, and for parents that have a due date. Whatever is late comes first. */
export function consequences({ milestones = [], overruns = [] }: ResultOf<'Schedule'>): string[] {
  const { t } = i18next
  const short = (day: Day) => shortDay(day, useToday.getState())
  const moved = milestones
    .toSorted((a, b) => Math.sign(b.lateDays) - Math.sign(a.lateDays))
    .map(({ name, ends, lateDays: count }) =>
      t(count > 0 ? 'schedule.endsLate' : 'schedule.endsInTime', { name, day: short(ends), count }),
    )
  const overrun = overruns.map(({ number, due, ends }) =>
    t('schedule.overrun', { number, due: short(due), ends: short(ends) }),
  )
  const all = [...moved.slice(0, MOST_NAMED), ...overrun.slice(0, MOST_NAMED)]
  const others = moved.length + overrun.length - all.length
  return others > 0 ? [...all, t('schedule.others', { count: others })] : all
}
