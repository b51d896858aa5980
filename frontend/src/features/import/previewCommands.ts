import { Focus, Pencil } from 'lucide-react'
import type { PreviewRow } from '@/api/types'
import { CONFIRM_KEY } from '@/lib/keyboard'
import { type Command, REDO_KEYS, UNDO_KEYS } from '@/state/commands'
import { goTo } from '@/state/navigation'
import { hasNameChoice, toggled, withNameChoice } from './choices'
import { chooseInDraft, redoInDraft, undoInDraft, useImportDraft, useSelectedLine } from './draft'

export interface RowAmong {
  row: PreviewRow
  rows: PreviewRow[]
}

export const selectRow = (row: PreviewRow | undefined) =>
  row && useSelectedLine.setState({ line: row.line, by: 'preview', renaming: false })

const stepBy = (step: number) => (at: RowAmong) =>
  selectRow(at.rows[Math.min(Math.max(at.rows.indexOf(at.row) + step, 0), at.rows.length - 1)])

const PAGE = 15

export const previewCommands = {
  toggle: {
    name: 'commands.toggleRow',
    keys: ['Space'],
    // Depth decides what is folded.
    available: ({ row }) => row.role !== 'folded',
    run({ row }) {
      chooseInDraft(toggled(useImportDraft.getState(), row))
      useSelectedLine.setState({ changed: row.line })
    },
  },
  rename: {
    name: 'commands.renameRow',
    icon: Pencil,
    keys: ['Enter', 'F2'],
    available: ({ row }) => row.role === 'task',
    run: ({ row }) => useSelectedLine.setState({ line: row.line, by: 'preview', renaming: true }),
  },
  section: {
    name: 'commands.onlySection',
    icon: Focus,
    keys: ['s'],
    available: ({ row }) => Boolean(row.branch) && row.line !== useImportDraft.getState().sectionLine,
    run: ({ row }) => chooseInDraft({ sectionLine: row.line }),
  },
  up: { name: 'commands.up', keys: ['ArrowUp'], run: stepBy(-1) },
  down: { name: 'commands.down', keys: ['ArrowDown'], run: stepBy(1) },
  pageUp: { name: 'commands.pageUp', keys: ['PageUp'], run: stepBy(-PAGE) },
  pageDown: { name: 'commands.pageDown', keys: ['PageDown'], run: stepBy(PAGE) },
} satisfies Record<string, Command<RowAmong>>

/** The row whose role was changed last, unless that was taken back, or holds for its name already. */
export function lastChange(rows: PreviewRow[]) {
  const draft = useImportDraft.getState()
  const { changed } = useSelectedLine.getState()
  const row = rows.find(({ line }) => line === changed)
  const role = (['task', 'note'] as const).find((chosen) =>
    draft.choices.some((choice) => choice.line === changed && choice.role === chosen),
  )
  return row && role && !hasNameChoice(draft, row, role) ? { row, role } : undefined
}

const hasDoubts = (rows: PreviewRow[]) => rows.some((row) => row.doubted)

/** Goes round, so that the last doubt leads to the first. */
function stepToDoubt(rows: PreviewRow[], backwards: boolean) {
  const { line } = useSelectedLine.getState()
  const doubted = rows.filter((row) => row.doubted)
  if (backwards) doubted.reverse()
  const row = doubted.find((other) => (backwards ? other.line < line : other.line > line)) ?? doubted[0]
  // The row takes the focus, unless a text field has it.
  if (document.activeElement instanceof HTMLElement && row?.line !== line) document.activeElement.blur()
  selectRow(row)
}

/** These take all the rows, and work wherever the focus is on the page. */
export const reviewCommands = {
  nextDoubt: {
    name: 'commands.nextDoubt',
    keys: ['n', 'F8'],
    available: hasDoubts,
    run: (rows) => stepToDoubt(rows, false),
  },
  previousDoubt: {
    name: 'commands.previousDoubt',
    keys: ['Shift+n', 'Shift+F8'],
    available: hasDoubts,
    run: (rows) => stepToDoubt(rows, true),
  },
  allLikeThis: {
    name: 'commands.allLikeThis',
    keys: ['a'],
    available: (rows) => lastChange(rows) !== undefined,
    run(rows) {
      const change = lastChange(rows)
      if (!change) return
      chooseInDraft(withNameChoice(useImportDraft.getState(), rows, change.row, change.role))
      selectRow(change.row)
    },
  },
} satisfies Record<string, Command<PreviewRow[]>>

export const createCommand = { name: 'import.createAll', keys: [CONFIRM_KEY] } satisfies Pick<Command, 'name' | 'keys'>

/** On the import page, undo is about the draft. The boards are out of sight. */
export const importPageCommands = {
  undo: { name: 'commands.undo', keys: UNDO_KEYS, run: undoInDraft },
  redo: { name: 'commands.redo', keys: REDO_KEYS, run: redoInDraft },
  leave: { name: 'import.leave', keys: ['Escape'], run: () => goTo('board') },
} satisfies Record<string, Command>
