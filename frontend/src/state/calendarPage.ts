import { addMonths } from 'date-fns'
import { create } from 'zustand'
import { useWeek } from '@/api/week'
import { type Day, monthGrid, toDate, toDay, useToday } from '@/lib/days'

/** `cursor` is the day that the keyboard is on, and its month the one shown. `expanded` is a day shown in full. */
export const useCalendarPage = create<{ cursor: Day; expanded?: Day }>(() => ({ cursor: useToday.getState() }))

export const turnMonth = (step: -1 | 1) =>
  useCalendarPage.setState(({ cursor }) => ({ cursor: toDay(addMonths(toDate(cursor), step)) }))
export const showDay = (cursor: Day) => useCalendarPage.setState({ cursor })
export const expandDay = (expanded: Day | undefined) => useCalendarPage.setState({ expanded })

/** Turns the page only if the day is not on it. */
export function revealDay(day: Day) {
  if (!monthGrid(useCalendarPage.getState().cursor, useWeek.getState().firstDay).includes(day)) showDay(day)
}
