import type { Choice, PreviewRow } from '@/api/types'
import type { Draft } from './draft'

type Chosen = Pick<Draft, 'choices' | 'keep'>

/** A tick means that the row will be created as a task. */
export const isTicked = (row: PreviewRow) => row.role === 'task' && !row.duplicate

/** The row that a source line belongs to: the last that starts at or before it. */
export const rowIndexAt = (rows: PreviewRow[], line: number) => rows.findLastIndex((row) => row.line <= line)

/** The first line that is no longer beneath a row. */
function lineAfterSubtree(rows: PreviewRow[], row: PreviewRow): number {
  // A wrapper's rows are shown at its own level, so the next wrapper ends it too.
  const beyond = (other: PreviewRow) =>
    row.role === 'wrapper' ? other.level < row.level || other.role === 'wrapper' : other.level <= row.level
  return rows.find((other) => other.line > row.line && beyond(other))?.line ?? Infinity
}

function withChoice(choices: Choice[], line: number, change: Partial<Choice>): Choice[] {
  const changed = { line, role: '', title: '', ...choices.find((choice) => choice.line === line), ...change }
  return [...choices.filter((choice) => choice.line !== line), changed].filter(({ role, title }) => role || title)
}

/** Flips a row and its subtree. Flipping it again returns it to what the rules said. */
export function toggled({ choices, keep }: Chosen, rows: PreviewRow[], row: PreviewRow): Chosen {
  const { line } = row
  if (keep.includes(line)) return { choices, keep: keep.filter((kept) => kept !== line) }
  if (row.duplicate) return { choices, keep: [...keep, line] }

  const end = lineAfterSubtree(rows, row)
  const beneath = (other: number) => other > line && other < end
  const flipped = choices.some((choice) => choice.line === line && choice.role)
  const role = flipped ? '' : row.role === 'task' ? 'note' : 'task'
  const outside = choices.map((choice) => (beneath(choice.line) ? { ...choice, role: '' } : choice))
  return { choices: withChoice(outside, line, { role }), keep: keep.filter((kept) => !beneath(kept)) }
}

/** An empty title takes the correction back. */
export const retitled = (choices: Choice[], row: PreviewRow, title: string) =>
  title.trim() === row.title ? choices : withChoice(choices, row.line, { title: title.trim() })
