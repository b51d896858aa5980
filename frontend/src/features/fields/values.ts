import { cached } from '@/api/queries'
import type { Card, Field } from '@/api/types'
import { locale } from '@/locales'

/** How a view names a field that it sorts by, makes lanes of or has as a column. */
export const fieldKey = ({ id }: { id: string }) => `field:${id}`

export const fieldsOn = (board: string) => cached.workspace().fields.filter(({ boardId }) => boardId === board)

export const fieldValue = (card: Card, { id }: Field) => card.values.find(({ field }) => field === id)

const formats = new Map<string, Intl.NumberFormat>()

/** Fifteen digits hide the noise that adding decimals leaves. */
export function formatAmount(amount: number): string {
  const format =
    formats.get(locale()) ?? new Intl.NumberFormat(locale(), { maximumSignificantDigits: 15, useGrouping: false })
  formats.set(locale(), format)
  return format.format(amount)
}
