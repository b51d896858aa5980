import type { Place } from './types'

/** Puts an item at a place, as Go will. It leaves its old spot first. */
export function placed<T>(items: readonly T[], item: T, place: Place, idOf: (item: T) => string = String): T[] {
  const others = items.filter((other) => idOf(other) !== idOf(item))
  const neighbor = others.findIndex((other) => idOf(other) === place.neighbor)
  if (neighbor < 0) return place.before ? [item, ...others] : [...others, item]
  return others.toSpliced(place.before ? neighbor : neighbor + 1, 0, item)
}

/** The place one step earlier or later, unless the item is already at that end. */
export function stepped<T extends string | number>(ids: readonly T[], id: T, step: -1 | 1): Place | undefined {
  const index = ids.indexOf(id)
  const neighbor = index < 0 ? undefined : ids[index + step]
  return neighbor === undefined ? undefined : { neighbor: String(neighbor), before: step < 0 }
}

/** Adds an item that is missing, in sorted order, and takes away one that is there. */
export const toggled = <T>(items: T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item].sort()
