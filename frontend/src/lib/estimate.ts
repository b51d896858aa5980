import i18next from 'i18next'

const MINUTES_IN_DAY = 8 * 60

/** Writes minutes as "1d 4h", in a form that Go reads back. */
export function formatEstimate(minutes: number): string {
  const parts = [
    ['days', Math.floor(minutes / MINUTES_IN_DAY)],
    ['hours', Math.floor((minutes % MINUTES_IN_DAY) / 60)],
    ['minutes', minutes % 60],
  ] as const
  return parts
    .filter(([, amount]) => amount > 0)
    .map(([unit, amount]) => i18next.t(`estimate.${unit}`, { amount }))
    .join(' ')
}

/** Writes a total in one unit, as "2.5d" or "4h". It is for reading, and may be rounded. */
export function formatWork(minutes: number): string {
  if (minutes < 60) return formatEstimate(minutes)
  const [unit, size] = minutes < MINUTES_IN_DAY ? (['hours', 60] as const) : (['days', MINUTES_IN_DAY] as const)
  return i18next.t(`estimate.${unit}`, { amount: Math.round((10 * minutes) / size) / 10 })
}
