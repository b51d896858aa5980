import { differenceInCalendarDays, lightFormat, parseISO } from 'date-fns'
import i18next from 'i18next'
import { create } from 'zustand'
import { locale } from '@/locales'

/** A calendar day, as YYYY-MM-DD. It becomes a Date only at local midnight, so no time zone can shift it. */
export type Day = string

export const toDay = (date: Date): Day => lightFormat(date, 'yyyy-MM-dd')
export const toDate = (day: Day): Date => parseISO(day)

const CLOCK_CHECK_MS = 30_000

export const useToday = create<Day>(() => toDay(new Date()))

/** A timer set for midnight would be late after sleep, so the clock is read now and then. */
export function followClock() {
  const check = () => useToday.setState(toDay(new Date()), true)
  setInterval(check, CLOCK_CHECK_MS)
  window.addEventListener('focus', check)
}

const formats = new Map<string, Intl.DateTimeFormat>()

export function formatDate(date: Date, options: Intl.DateTimeFormatOptions): string {
  const key = locale() + JSON.stringify(options)
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options)
  formats.set(key, formatter)
  return formatter.format(date)
}

const shortDays = new Map<string, string>()

/** "Mar 19", with the year if it isn't this one. */
export function shortDay(day: Day, today: Day): string {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric'
  const key = `${locale()} ${day} ${year}`
  const text = shortDays.get(key) ?? formatDate(toDate(day), { year, month: 'short', day: 'numeric' })
  shortDays.set(key, text)
  return text
}

/** How an open task's due date reads. */
export function formatDue(due: Day, today: Day): string {
  const days = dayNumber(due) - dayNumber(today)
  if (days < 0) return i18next.t('dates.late', { count: -days })
  if (days === 0) return i18next.t('dates.today')
  return days === 1 ? i18next.t('dates.tomorrow') : shortDay(due, today)
}

/** When something happened: the time if that was today, else the day. */
export function formatWhen(time: string, today: Day): string {
  const date = new Date(time)
  const days = differenceInCalendarDays(toDate(today), date)
  if (days === 0) return formatDate(date, { timeStyle: 'short' })
  return days === 1 ? i18next.t('dates.yesterday') : shortDay(toDay(date), today)
}

const DAY_MS = 86_400_000

/** Days since 1970. Counting in UTC, a clock change can't make a day longer or shorter. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS
export const dayAt = (number: number): Day => new Date(number * DAY_MS).toISOString().slice(0, -14)
export const addToDay = (day: Day, days: number): Day => dayAt(dayNumber(day) + days)

/** 0 is Sunday. */
export const weekdayOf = (day: Day): number => new Date(day).getUTCDay()

// 1 January 2023 was a Sunday.
export const weekdayName = (weekday: number) => formatDate(new Date(2023, 0, 1 + weekday), { weekday: 'short' })

/** The 42 days that show a month. */
export function monthGrid(inMonth: Day, firstWeekday: number): Day[] {
  const first = `${inMonth.slice(0, 7)}-01`
  const lead = (weekdayOf(first) - firstWeekday + 7) % 7
  return Array.from({ length: 42 }, (_, index) => addToDay(first, index - lead))
}
