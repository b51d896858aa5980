import { Copy, Pencil } from 'lucide-react'
import { create } from 'zustand'
import type { Card } from '@/api/types'
import type { Command } from '@/state/commands'
import { useView } from '@/state/currentView'
import { targetsOf } from '@/state/selection'
import { moveTask } from '@/features/task/taskActions'
import { treeCommands } from '@/features/task/treeCommands'
import { siblingsIn } from '@/features/views/lines'
import { collapseCommand, shownLines, toggleCollapsed } from '@/features/views/useLines'
import { startTyping } from './CellField'
import { copyCells, fill, fillDown, focusAcross, focusedColumn, isOnEditableCell } from './cells'

/** The task whose title is being typed. */
export const useRenaming = create<number | undefined>(() => undefined)
export const rename = (number: number | undefined) => useRenaming.setState(() => number, true)

function editCell(card: Card) {
  const column = focusedColumn()
  if (column) startTyping(card, column)
}

function clearCells({ number }: Card) {
  const column = focusedColumn()
  if (column) fill(column, targetsOf(number), '')
}

export const tableCommands = {
  left: { name: 'commands.previousCell', keys: ['ArrowLeft'], run: () => focusAcross(-1) },
  right: { name: 'commands.nextCell', keys: ['ArrowRight'], run: () => focusAcross(1) },
  edit: { name: 'table.editCell', keys: ['F2'], available: isOnEditableCell, run: editCell },
  clear: { name: 'table.clearCell', keys: ['Delete', 'Backspace'], available: isOnEditableCell, run: clearCells },
  fillDown: { name: 'table.fillDown', keys: ['$mod+d'], available: isOnEditableCell, run: fillDown },
  copy: { name: 'table.copy', icon: Copy, keys: ['$mod+c'], run: copyCells },
  rename: {
    name: 'common.rename',
    icon: Pencil,
    keys: ['F2', 'r'],
    run: ({ number }) => rename(number),
  },
  collapse: collapseCommand,
  ...treeCommands({
    siblingsOf: (card) => (useView.getState().ordered ? siblingsIn(shownLines(), card.number) : []),
    reorder: (card, place) => moveTask(card, { amongSiblings: place, inColumn: card.parent ? undefined : place }),
    beforeNesting: (_, parent) => toggleCollapsed(parent, false),
  }),
} satisfies Record<string, Command<Card>>
