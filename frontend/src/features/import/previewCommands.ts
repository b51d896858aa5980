import { Focus, Pencil } from 'lucide-react'
import type { PreviewRow } from '@/api/types'
import { CONFIRM_KEY } from '@/lib/keyboard'
import { type Command, REDO_KEYS, UNDO_KEYS } from '../shell/commands'
import { goTo } from '../shell/navigation'
import { toggled } from './choices'
import { chooseInDraft, redoInDraft, undoInDraft, useImportDraft, useSelection } from './draft'

export interface RowAmong {
  row: PreviewRow
  rows: PreviewRow[]
}

export const selectRow = (row: PreviewRow | undefined) =>
  row && useSelection.setState({ line: row.line, by: 'preview', renaming: false })

const stepBy = (step: number) => (at: RowAmong) =>
  selectRow(at.rows[Math.min(Math.max(at.rows.indexOf(at.row) + step, 0), at.rows.length - 1)])

const PAGE = 15

export const previewCommands = {
  toggle: {
    name: 'commands.toggleRow',
    keys: ['Space'],
    // Depth decides what is folded.
    available: ({ row }) => row.role !== 'folded',
    run: ({ row }) => chooseInDraft(toggled(useImportDraft.getState(), row)),
  },
  rename: {
    name: 'commands.renameRow',
    icon: Pencil,
    keys: ['Enter', 'F2'],
    available: ({ row }) => row.role === 'task',
    run: ({ row }) => useSelection.setState({ line: row.line, by: 'preview', renaming: true }),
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

export const createCommand = { name: 'import.createAll', keys: [CONFIRM_KEY] } satisfies Pick<Command, 'name' | 'keys'>

/** On the import page, undo is about the draft. The boards are out of sight. */
export const importCommands = {
  undo: { name: 'commands.undo', keys: UNDO_KEYS, run: undoInDraft },
  redo: { name: 'commands.redo', keys: REDO_KEYS, run: redoInDraft },
  leave: { name: 'import.leave', keys: ['Escape'], run: () => goTo('board') },
} satisfies Record<string, Command>
