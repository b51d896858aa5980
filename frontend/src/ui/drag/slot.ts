import type { Place } from '@/api/types'

/** An item's extent along the axis of its list. */
interface Span {
  id: string
  start: number
  end: number
}

/** Where a drop would land, and where along the axis its marker goes. */
interface Slot {
  place: Place
  at: number
  /** The drop would leave the item where it is. */
  unmoved: boolean
}

const MARGIN = 4

/** Finds the gap nearest the pointer, among the items that are rendered. */
export function findSlot(spans: Span[], pointer: number, dragged: string, listStart: number): Slot {
  const passed = spans.filter((span) => (span.start + span.end) / 2 < pointer).length
  const [previous, next] = [spans[passed - 1], spans[passed]]
  const unmoved = previous?.id === dragged || next?.id === dragged
  if (next) {
    const at = previous ? (previous.end + next.start) / 2 : next.start - MARGIN
    return { place: { neighbor: next.id, before: true }, at, unmoved }
  }
  return { place: { neighbor: previous?.id }, at: previous ? previous.end + MARGIN : listStart, unmoved }
}
