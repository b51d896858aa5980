import {
  Archive,
  ArchiveRestore,
  ArrowDown,
  ArrowUp,
  Check,
  CheckCheck,
  Copy,
  CornerDownRight,
  CornerLeftUp,
  RotateCcw,
  Trash2,
} from 'lucide-react'
import { cached } from '@/api/queries'
import type { Card } from '@/api/types'
import { stepped } from '@/lib/order'
import { openRowMenu } from '@/ui/Menu'
import { beside } from '../board/layout'
import { moveCard } from '../board/moves'
import type { Command } from '../shell/commands'
import { finish, reopen } from './finish'
import { enterPanel, focusTask } from './focus'
import { chooseParent, duplicate, leaveRow, moveTask, peersOf, putAway, reorderSubtask } from './taskActions'

const inView = (card: Card) => !card.archived

/** Runs a command that may move the focused row, and keeps the focus on it. */
const following = (run: (card: Card) => unknown) => (card: Card) => {
  if (document.activeElement?.closest('[data-task-row]')) focusTask(card.number)
  return run(card)
}

export const taskCommands = {
  finish: {
    name: 'commands.finish',
    icon: Check,
    keys: ['d'],
    available: (card) => !card.done,
    run: following(finish),
  },
  reopen: {
    name: 'commands.reopen',
    icon: RotateCcw,
    keys: ['d'],
    available: (card) => card.done,
    run: following(reopen),
  },
  finishAll: {
    name: 'commands.finishAll',
    icon: CheckCheck,
    keys: ['Shift+d'],
    available: (card) => card.openSubtasks > 0,
    run: following((card) => finish(card, true)),
  },
  chooseParent: {
    name: 'commands.chooseParent',
    icon: CornerDownRight,
    keys: ['p'],
    available: inView,
    run: chooseParent,
  },
  promote: {
    name: 'commands.promote',
    icon: CornerLeftUp,
    keys: ['Shift+p'],
    available: (card) => card.parent !== 0 && inView(card),
    run: following((card) => moveTask(card, { parent: 0 })),
  },
  duplicate: { name: 'commands.duplicate', icon: Copy, keys: ['$mod+d'], available: inView, run: duplicate },
  archive: {
    name: 'commands.archive',
    icon: Archive,
    keys: ['e'],
    available: inView,
    run: (card) => putAway('ArchiveTasks', card),
  },
  unarchive: {
    name: 'commands.unarchive',
    icon: ArchiveRestore,
    keys: ['e'],
    available: (card) => card.archived,
    run: (card) => putAway('UnarchiveTasks', card),
  },
  trash: {
    name: 'commands.trash',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    run: (card) => putAway('TrashTasks', card),
  },
} satisfies Record<string, Command<Card>>

const besideCard = (card: Card, side: -1 | 1) => {
  const view = cached.board(card.boardId)
  return view ? beside(view, card.number, side) : []
}

function focusAlong(card: Card, step: -1 | 1) {
  const peers = peersOf(card)
  focusTask(peers[peers.indexOf(card.number) + step])
}

function focusAcross(card: Card, side: -1 | 1) {
  const next = besideCard(card, side).find(({ column }) => column.cards.length > 0)
  focusTask(next?.level ?? next?.column.cards.at(-1))
}

const moveAlong = (step: -1 | 1) => ({
  available: (card: Card) => inView(card) && stepped(peersOf(card), card.number, step) !== undefined,
  run: following((card) => {
    const place = stepped(peersOf(card), card.number, step)
    if (place) return card.parent ? reorderSubtask(card, place) : moveCard(card, card.listId, place)
  }),
})

/** A card goes to the next list, at the same height. A subtask goes a level out, or in. */
const moveAcross = (side: -1 | 1) =>
  following((card) => {
    const [next] = besideCard(card, side)
    if (next)
      return moveCard(card, next.column.list.id, next.level ? { neighbor: String(next.level), before: true } : {})
    const above = cached.card(card.parent)
    const previous = peersOf(card)[peersOf(card).indexOf(card.number) - 1]
    if (!above || (side > 0 && !previous)) return
    leaveRow(card)
    const outward = { parent: above.parent, amongSiblings: { neighbor: String(above.number) } }
    return moveTask(card, side < 0 ? outward : { parent: previous })
  })

/** These need a card or a row to have the focus. */
export const rowCommands = {
  open: { name: 'commands.open', keys: ['Enter'], run: (card) => enterPanel(card.number) },
  menu: { name: 'commands.menu', keys: ['m'], run: openRowMenu },
  up: { name: 'commands.up', keys: ['ArrowUp'], run: (card) => focusAlong(card, -1) },
  down: { name: 'commands.down', keys: ['ArrowDown'], run: (card) => focusAlong(card, 1) },
  left: { name: 'commands.left', keys: ['ArrowLeft'], run: (card) => focusAcross(card, -1) },
  right: { name: 'commands.right', keys: ['ArrowRight'], run: (card) => focusAcross(card, 1) },
  moveUp: { name: 'commands.moveUp', icon: ArrowUp, keys: ['Alt+ArrowUp'], ...moveAlong(-1) },
  moveDown: { name: 'commands.moveDown', icon: ArrowDown, keys: ['Alt+ArrowDown'], ...moveAlong(1) },
  moveLeft: { name: 'commands.moveLeft', keys: ['Alt+ArrowLeft'], run: moveAcross(-1) },
  moveRight: { name: 'commands.moveRight', keys: ['Alt+ArrowRight'], run: moveAcross(1) },
} satisfies Record<string, Command<Card>>
