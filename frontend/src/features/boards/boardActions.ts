import i18next from 'i18next'
import {
  Archive,
  ChartColumn,
  Diamond,
  History,
  LayoutTemplate,
  ListTree,
  SlidersHorizontal,
  Trash2,
} from 'lucide-react'
import { write } from '@/api/client'
import { placed } from '@/api/order'
import { cached, optimistic } from '@/api/queries'
import type { Board, Place } from '@/api/types'
import type { MenuEntry } from '@/ui/Menu'
import { colorItem, orderItems, renameItem, starItem } from '@/ui/menuItems'
import type { Command } from '@/state/commands'
import { currentBoard, goToBoard, goToPageOf } from '@/state/navigation'
import { openDashboardOf } from '@/features/dashboard/choices'
import { exportItem } from '@/features/export/exporting'
import { createMilestone } from '@/features/milestones/NewMilestone'
import { createBoard } from '@/features/templates/NewBoard'
import { saveAsTemplate } from '@/features/templates/SaveTemplate'
import { letParentsFollow, mutate } from '@/features/undo/mutate'
import { updateItem } from '@/features/update/update'

export const starBoard = (board: Board, starred: boolean) =>
  mutate('EditBoard', { board: board.id, starred }, { quiet: true })

export function moveBoard(id: string, place: Place) {
  const reordered = optimistic.workspace((workspace) => {
    const board = workspace.boards.find((candidate) => candidate.id === id)
    return board ? { ...workspace, boards: placed(workspace.boards, board, place, (b) => b.id) } : workspace
  })
  return mutate('EditBoard', { board: id, place }, { optimistic: reordered, quiet: true })
}

export function boardMenu(board: Board): MenuEntry[] {
  const { t } = i18next
  const siblings = cached.workspace().boards.filter(({ starred }) => starred === board.starred)
  return [
    renameItem(board.name, (name) => write('EditBoard', { board: board.id, name })),
    colorItem(board.color, (color) => mutate('EditBoard', { board: board.id, color }, { quiet: true })),
    starItem(board.starred, (starred) => starBoard(board, starred)),
    { label: t('dashboard.title'), icon: ChartColumn, run: () => openDashboardOf(board.id) },
    { label: t('activity.title'), icon: History, run: () => goToPageOf(board.id, 'activity') },
    { label: t('archive.open'), icon: Archive, run: () => goToPageOf(board.id, 'archive') },
    { label: t('fields.edit'), icon: SlidersHorizontal, run: () => goToPageOf(board.id, 'fields') },
    { label: t('milestones.new'), icon: Diamond, run: () => createMilestone(board.id) },
    {
      label: t('board.parentsFollow'),
      icon: ListTree,
      checked: board.parentsFollow,
      run: () => letParentsFollow(board.id, !board.parentsFollow),
    },
    { label: t('templates.save'), icon: LayoutTemplate, run: () => saveAsTemplate(board) },
    updateItem(board.id),
    exportItem(t('exports.board'), { boards: [board.id], filter: [], sort: '', descending: false }),
    ...orderItems(siblings, board.id, (place) => moveBoard(board.id, place)),
    'separator',
    { label: t('commands.trash'), icon: Trash2, run: () => mutate('TrashBoard', { board: board.id }) },
  ]
}

function switchBoard(step: -1 | 1) {
  const boards = cached.workspace().boards.toSorted((a, b) => Number(b.starred) - Number(a.starred))
  const next = boards.at((boards.findIndex(({ id }) => id === currentBoard()?.id) + step) % boards.length)
  if (next) goToBoard(next.id)
}

export const boardCommands = {
  newBoard: { name: 'commands.newBoard', keys: ['b'], run: createBoard },
  previousBoard: { name: 'commands.previousBoard', keys: ['['], run: () => switchBoard(-1) },
  nextBoard: { name: 'commands.nextBoard', keys: [']'], run: () => switchBoard(1) },
} satisfies Record<string, Command>
