import i18next from 'i18next'
import { ChartColumn, LayoutTemplate, SlidersHorizontal, Trash2 } from 'lucide-react'
import { write } from '@/api/client'
import { cached, guess } from '@/api/queries'
import type { Board, Place } from '@/api/types'
import { placed } from '@/lib/order'
import type { MenuEntry } from '@/ui/Menu'
import { openDashboardOf } from '../dashboard/choices'
import { exportItem } from '../export/exporting'
import { act } from '../shell/act'
import { goToPageOf } from '../shell/navigation'
import { saveAsTemplate } from '../templates/SaveTemplate'
import { colorItem, orderItems, renameItem, starItem } from './menuItems'

export const starBoard = (board: Board, starred: boolean) =>
  act('EditBoard', { board: board.id, starred }, { quiet: true })

export function moveBoard(id: string, place: Place) {
  const reordered = guess.workspace((workspace) => {
    const board = workspace.boards.find((candidate) => candidate.id === id)
    return board ? { ...workspace, boards: placed(workspace.boards, board, place, (b) => b.id) } : workspace
  })
  return act('EditBoard', { board: id, place }, { guess: reordered, quiet: true })
}

export function boardMenu(board: Board): MenuEntry[] {
  const { t } = i18next
  const peers = cached.workspace().boards.filter(({ starred }) => starred === board.starred)
  return [
    renameItem(board.name, (name) => write('EditBoard', { board: board.id, name })),
    colorItem(board.color, (color) => act('EditBoard', { board: board.id, color }, { quiet: true })),
    starItem(board.starred, (starred) => starBoard(board, starred)),
    { label: t('dashboard.title'), icon: ChartColumn, run: () => openDashboardOf(board.id) },
    { label: t('fields.edit'), icon: SlidersHorizontal, run: () => goToPageOf(board.id, 'fields') },
    { label: t('templates.save'), icon: LayoutTemplate, run: () => saveAsTemplate(board) },
    exportItem(t('exports.board'), { boards: [board.id], filter: [], sort: '', descending: false }),
    ...orderItems(peers, board.id, (place) => moveBoard(board.id, place)),
    'separator',
    { label: t('commands.trash'), icon: Trash2, run: () => act('TrashBoard', { board: board.id }) },
  ]
}
