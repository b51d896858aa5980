import type { Move, Place } from '@/api/types'
import { isTask, type Line } from '@/features/views/lines'

const idOf = (line: Line) => String(line.number ?? line.group)

/**
 * What a drop in a gap between lines means. The task becomes a sibling of the row below the gap or,
 * at the end of a group, its last top-level task. Only the list changes under a sort, and for a
 * top-level task that goes to another list: its place in the outline is the order in which work is scheduled.
 */
export function moveForDrop(lines: Line[], number: number, place: Place, sorted: boolean): Move | undefined {
  const gap = lines.findIndex((line) => idOf(line) === place.neighbor) + (place.before ? 0 : 1)
  const [above, below] = [lines[gap - 1], lines[gap]]
  const list = (above ?? below)?.group
  const own = lines.filter(isTask).find((line) => line.number === number)
  const changesList = own?.parent === 0 && own.group !== list && !(isTask(below) && below.parent)
  if (sorted || changesList) return list === undefined ? undefined : { list }
  if (!isTask(below)) return { parent: 0, list, inColumn: { before: !above }, amongSiblings: { before: !above } }
  const beforeIt = { neighbor: String(below.number), before: true }
  return below.parent
    ? { parent: below.parent, amongSiblings: beforeIt }
    : { parent: 0, list, inColumn: beforeIt, amongSiblings: beforeIt }
}
