import type { Card } from '@/api/types'
import { openRowMenu } from '@/ui/Menu'
import type { Command } from '@/state/commands'
import { focusTask, isPanelRow } from '@/state/focus'
import { extendSelection, toggleSelected } from '@/state/selection'
import { rowsAround } from './taskActions'

function along(card: Card, step: -1 | 1) {
  const siblings = rowsAround(card)
  return siblings[siblings.indexOf(card.number) + step]
}

const inView = (card: Card) => !isPanelRow(card.number)

function extend(card: Card, step: -1 | 1) {
  const next = along(card, step) ?? card.number
  extendSelection(card.number, next)
  focusTask(next)
}

const clickFocused = () => document.activeElement instanceof HTMLElement && document.activeElement.click()

/** These need a card or a row to have the focus, and work in every view. */
export const rowCommands = {
  open: { name: 'commands.open', keys: ['Enter'], run: clickFocused },
  menu: { name: 'commands.menu', keys: ['m'], run: openRowMenu },
  up: { name: 'commands.up', keys: ['ArrowUp'], run: (card) => focusTask(along(card, -1)) },
  down: { name: 'commands.down', keys: ['ArrowDown'], run: (card) => focusTask(along(card, 1)) },
  select: { name: 'commands.select', keys: ['x'], available: inView, run: (card) => toggleSelected(card.number) },
  extendUp: { name: 'commands.extendUp', keys: ['Shift+ArrowUp'], available: inView, run: (card) => extend(card, -1) },
  extendDown: {
    name: 'commands.extendDown',
    keys: ['Shift+ArrowDown'],
    available: inView,
    run: (card) => extend(card, 1),
  },
} satisfies Record<string, Command<Card>>
