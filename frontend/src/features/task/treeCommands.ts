import { ArrowDown, ArrowUp, IndentDecrease, IndentIncrease } from 'lucide-react'
import { stepped } from '@/api/order'
import { cached } from '@/api/queries'
import type { Card, Place } from '@/api/types'
import type { Command } from '@/state/commands'
import { targetsOf } from '@/state/selection'
import { keepingFocus, moveWithSelection } from './taskActions'

interface Tree {
  siblingsOf: (card: Card) => readonly number[]
  reorder: (card: Card, place: Place) => unknown
  /** Called before a task changes its parent. */
  beforeNesting: (card: Card, parent: number) => void
}

/** Reordering, indenting and outdenting, for any view that shows a tree. */
export function treeCommands({ siblingsOf, reorder, beforeNesting }: Tree) {
  const placeAt = (card: Card, step: -1 | 1) =>
    card.archived ? undefined : stepped(siblingsOf(card), card.number, step)
  const along = (step: -1 | 1) => ({
    available: (card: Card) => placeAt(card, step) !== undefined,
    run: keepingFocus((card) => reorder(card, placeAt(card, step) ?? {})),
  })

  /** The nearest sibling above that is not moving too. */
  function parentAbove(card: Card) {
    const [siblings, moving] = [siblingsOf(card), new Set(targetsOf(card.number))]
    return siblings.slice(0, Math.max(siblings.indexOf(card.number), 0)).findLast((number) => !moving.has(number))
  }

  function indent(card: Card) {
    const parent = parentAbove(card) ?? 0
    beforeNesting(card, parent)
    return moveWithSelection(card, { parent })
  }

  function outdent(card: Card) {
    const above = cached.card(card.parent)
    const parent = above?.parent ?? 0
    const afterIt = { neighbor: String(card.parent) }
    beforeNesting(card, parent)
    // A top-level task is placed by its own list. If that is its parent's, it stays next to it.
    const inColumn = parent === 0 && above?.listId === card.listId ? afterIt : undefined
    return moveWithSelection(card, { parent, amongSiblings: afterIt, inColumn })
  }

  return {
    moveUp: { name: 'commands.moveUp', icon: ArrowUp, keys: ['Alt+ArrowUp'], ...along(-1) },
    moveDown: { name: 'commands.moveDown', icon: ArrowDown, keys: ['Alt+ArrowDown'], ...along(1) },
    indent: {
      name: 'commands.indent',
      icon: IndentIncrease,
      keys: ['Alt+ArrowRight'],
      available: (card) => !card.archived && parentAbove(card) !== undefined,
      run: keepingFocus(indent),
    },
    outdent: {
      name: 'commands.outdent',
      icon: IndentDecrease,
      keys: ['Alt+ArrowLeft'],
      available: (card) => card.parent !== 0 && !card.archived,
      run: keepingFocus(outdent),
    },
  } satisfies Record<string, Command<Card>>
}
