import type { KeyboardEvent } from 'react'
import { pressed } from '@/lib/keyboard'

/** A row to bring into view and focus. It is spent once, so that a row that scrolls back doesn't take the focus again. */
export interface Target {
  index: number
  spent?: boolean
}

/** The nearest row with a control that an up or down arrow leads to, if the key is one of those. */
export function rowByArrow<Row>(
  event: KeyboardEvent,
  rows: Row[],
  from: number,
  hasControl: (row: Row) => boolean,
): Target | undefined {
  const down = pressed(event.nativeEvent, 'ArrowDown')
  if (!down && !pressed(event.nativeEvent, 'ArrowUp')) return undefined
  event.preventDefault() // Or a radio button would change its choice. Left and Right still do.
  const index = down
    ? rows.findIndex((row, at) => at > from && hasControl(row))
    : rows.findLastIndex((row, at) => at < from && hasControl(row))
  return index >= 0 ? { index } : undefined
}
