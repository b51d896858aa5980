import i18next from 'i18next'
import type { Span } from '@/api/types'
import { formatDate, toDate } from '@/lib/days'
import { locale } from '@/locales'

export const formatCount = (count: number) => count.toLocaleString(locale())

/** Only none reads as 0%, and only all as 100%. */
export function formatPercent(part: number, whole: number): string {
  if (whole === 0) return '–'
  const percent = Math.round((100 * part) / whole)
  return `${part > 0 && part < whole ? Math.min(99, Math.max(1, percent)) : percent}%`
}

export function formatSpan({ first, last }: Span): string {
  const day = (which: string, weekday?: 'short') =>
    formatDate(toDate(which), { weekday, month: 'short', day: 'numeric' })
  return first === last ? day(first, 'short') : `${day(first)} – ${day(last)}`
}

const UNITS = [
  { unit: 'day', seconds: 86_400, decimals: 1 },
  { unit: 'hour', seconds: 3600, decimals: 1 },
  { unit: 'minute', seconds: 60, decimals: 0 },
]

/** In the largest unit that it fills: "2.5 days". */
export function formatDuration(duration: number): string {
  const filled = UNITS.find((candidate) => duration >= candidate.seconds)
  if (!filled) return i18next.t('dashboard.underAMinute')
  const { unit, seconds, decimals } = filled
  const format = { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: decimals } as const
  return (duration / seconds).toLocaleString(locale(), format)
}
