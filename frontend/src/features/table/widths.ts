import type { Field } from '@/api/types'
import { sameName } from '@/lib/names'
import type { Settings } from '@/state/viewSettings'
import { fieldKey } from '@/features/fields/values'
import type { TableColumn } from './columns'

export const WIDEST = 900
const SCROLLBAR = 12
const NEVER_EMPTY = ['title', 'number', 'board', 'list']

/** About what a header needs for its name and the arrow of a sort. */
const roomFor = (name: string) => [...name].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 12 : 6.5), 24)

interface Room {
  width: number
  /** The keys of the columns that have a value. */
  filled: string[]
  fields: Field[]
  chosen: Settings['columnWidths']
}

/** Until the user sizes them, an empty column is as narrow as its name, and the title takes the room that the others leave. */
export function sized(columns: TableColumn[], { width: room, filled, fields, chosen }: Room): TableColumn[] {
  const isFilled = ({ key, name }: TableColumn) =>
    key.startsWith('field:')
      ? fields.some((field) => sameName(field.name, name) && filled.includes(fieldKey(field)))
      : [...NEVER_EMPTY, ...filled].includes(key)
  const all = columns.map((column) => {
    const width =
      chosen[column.key] ?? Math.ceil(Math.min(column.width, isFilled(column) ? Infinity : roomFor(column.name)))
    return { ...column, width, narrowed: column.narrowed || (isFilled(column) && width < column.width) }
  })
  const spare = room - SCROLLBAR - all.reduce((sum, { width }) => sum + width, 0)
  if (spare <= 0 || chosen.title) return all
  return all.map((column) =>
    column.key === 'title' ? { ...column, width: Math.min(column.width + spare, WIDEST) } : column,
  )
}
