import { create } from 'zustand'
import { type Day, weekdayOf } from '@/lib/days'
import type { Week } from './types'

/** Filled in from the file before anything is shown. */
export const useWeek = create<Week>(() => ({ firstDay: 1, workdays: [], daysOff: [], extraDays: [] }))

export const isDayOff = (week: Week, day: Day) =>
  !week.extraDays.includes(day) && (week.daysOff.includes(day) || !week.workdays.includes(weekdayOf(day)))
