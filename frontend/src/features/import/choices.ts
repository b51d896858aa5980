import type { Choice, PreviewRow } from '@/api/types'
import type { Draft } from './draft'

type Chosen = Pick<Draft, 'choices' | 'keep'>

/** A tick means that the row will be created as a task. */
export const isTicked = (row: PreviewRow) => row.role === 'task' && !row.duplicate

/** The row that a source line belongs to: the last that starts at or before it. */
export const rowIndexAt = (rows: PreviewRow[], line: number) => rows.findLastIndex((row) => row.line <= line)

/** Hides what lies inside a note, unless it was opened or holds something that isn't a note. */
export function withNotesFolded(rows: PreviewRow[], opened: ReadonlySet<number>): PreviewRow[] {
  let hiddenUntil = 0
  return rows.filter((row, index) => {
    if (row.line <= hiddenUntil) return false
    if (row.role !== 'note' || !row.branch) return true
    let end = index + 1
    while ((rows[end]?.line ?? Infinity) <= row.lastLine) end++
    if (rows.slice(index, end).every(({ line, role }) => role === 'note' && !opened.has(line)))
      hiddenUntil = row.lastLine
    return true
  })
}

function withChoice(choices: Choice[], line: number, change: Partial<Choice>): Choice[] {
  const changed = { line, role: '', title: '', ...choices.find((choice) => choice.line === line), ...change }
  return [...choices.filter((choice) => choice.line !== line), changed].filter(({ role, title }) => role || title)
}

/** Flips a row and its subtree. Flipping it again returns it to what the rules said. */
export function toggled({ choices, keep }: Chosen, row: PreviewRow): Chosen {
  const { line } = row
  if (keep.includes(line)) return { choices, keep: keep.filter((kept) => kept !== line) }
  if (row.duplicate) return { choices, keep: [...keep, line] }

  const beneath = (other: number) => other > line && other <= row.lastLine
  const flipped = choices.some((choice) => choice.line === line && choice.role)
  const role = flipped ? '' : row.role === 'task' ? 'note' : 'task'
  const outside = choices.map((choice) => (beneath(choice.line) ? { ...choice, role: '' } : choice))
  return { choices: withChoice(outside, line, { role }), keep: keep.filter((kept) => !beneath(kept)) }
}

/** An empty title takes the correction back. */
export const retitled = (choices: Choice[], row: PreviewRow, title: string) =>
  title.trim() === row.title ? choices : withChoice(choices, row.line, { title: title.trim() })

export const nameOf = (row: PreviewRow) => row.label ?? row.title

const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** The rows with the same name or sub-label, this one among them. */
export const rowsLike = (rows: PreviewRow[], row: PreviewRow) =>
  rows.filter((other) => sameName(nameOf(other), nameOf(row)))

export const hasNameChoice = ({ names }: Pick<Draft, 'names'>, row: PreviewRow, role: string) =>
  names.some((choice) => sameName(choice.name, nameOf(row)) && choice.role === role)

/** Gives a role to every row like this one. Their own choices would win over it, so they go. */
export function withNameChoice({ names, choices }: Draft, rows: PreviewRow[], row: PreviewRow, role: string) {
  const others = rowsLike(rows, row).filter((other) => other !== row)
  return {
    names: [...names.filter((choice) => !sameName(choice.name, nameOf(row))), { name: nameOf(row), role }],
    choices: others.reduce((rest, { line }) => withChoice(rest, line, { role: '' }), choices),
  }
}
