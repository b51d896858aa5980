import { Pencil } from 'lucide-react'
import { create } from 'zustand'
import type { Card } from '@/api/types'
import type { Command } from '@/state/commands'
import { useView } from '@/state/currentView'
import { moveTask } from '@/features/task/taskActions'
import { treeCommands } from '@/features/task/treeCommands'
import { siblingsIn } from '@/features/views/lines'
import { collapseCommand, shownLines, toggleCollapsed } from '@/features/views/useLines'

/** The task whose title is being typed. */
export const useRenaming = create<number | undefined>(() => undefined)
export const rename = (number: number | undefined) => useRenaming.setState(() => number, true)

function focusAcross(step: -1 | 1) {
  const focused = document.activeElement
  const cells = [...(focused?.closest('[data-task-row]')?.querySelectorAll<HTMLElement>('[data-cell]') ?? [])]
  const next = cells[cells.findIndex((cell) => cell.isSameNode(focused)) + step]
  next?.focus({ preventScroll: true })
  next?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

export const tableCommands = {
  left: { name: 'commands.previousCell', keys: ['ArrowLeft'], run: () => focusAcross(-1) },
  right: { name: 'commands.nextCell', keys: ['ArrowRight'], run: () => focusAcross(1) },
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
