import { Focus, Pencil } from 'lucide-react'
import type { PreviewRow } from '@/api/types'
import type { Command } from '../shell/commands'
import { toggled } from './choices'
import { changeDraft, useImportDraft, useSelection } from './draft'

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
    run: ({ row, rows }) => changeDraft(toggled(useImportDraft.getState(), rows, row)),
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
    run: ({ row }) => changeDraft({ sectionLine: row.line }),
  },
  up: { name: 'commands.up', keys: ['ArrowUp'], run: stepBy(-1) },
  down: { name: 'commands.down', keys: ['ArrowDown'], run: stepBy(1) },
  pageUp: { name: 'commands.pageUp', keys: ['PageUp'], run: stepBy(-PAGE) },
  pageDown: { name: 'commands.pageDown', keys: ['PageDown'], run: stepBy(PAGE) },
} satisfies Record<string, Command<RowAmong>>
