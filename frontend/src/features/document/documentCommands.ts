import { NotebookText, Pencil } from 'lucide-react'
import type { Card } from '@/api/types'
import type { Command } from '@/state/commands'
import { leaveRow } from '@/features/task/taskActions'
import { mutate } from '@/features/undo/mutate'
import { startEditing } from './editing'
import { isEditable, useShown } from './reading'

const lineOf = (row?: Element | null) => Number(row?.closest('[data-line]')?.getAttribute('data-line'))
const lineOfTask = ({ number }: Card) => lineOf(document.querySelector(`[data-task-row="${number}"][data-line]`))

/** The line of the row that has the focus, or else of the first in view. */
function currentLine() {
  const rows = [...document.querySelectorAll('[data-line]')]
  const top = rows[0]?.closest('ul')?.parentElement?.getBoundingClientRect().top ?? 0
  return lineOf(document.activeElement) || lineOf(rows.find((row) => row.getBoundingClientRect().top >= top)) || 1
}

export function setRole(line: number, role: 'task' | 'note') {
  const { shown, digest = '' } = useShown.getState()
  return mutate('SetRole', { source: shown?.source.id ?? '', line, role, digest })
}

export const documentCommands = {
  editDocument: {
    name: 'document.editCommand',
    icon: Pencil,
    keys: ['$mod+e'],
    available() {
      const { shown } = useShown.getState()
      return shown !== undefined && isEditable(shown)
    },
    run() {
      const { shown } = useShown.getState()
      if (shown) startEditing(shown.source, currentLine())
    },
  },
} satisfies Record<string, Command>

export const itemCommands = {
  makeNote: {
    name: 'document.makeNote',
    icon: NotebookText,
    keys: ['Shift+n'],
    available: (card) => lineOfTask(card) > 0,
    run(card) {
      const line = lineOfTask(card)
      leaveRow(card)
      return setRole(line, 'note')
    },
  },
} satisfies Record<string, Command<Card>>
