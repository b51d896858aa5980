import { ArrowDown, ArrowUp, IndentDecrease, IndentIncrease } from 'lucide-react'
import { stepped } from '@/api/order'
import { cached } from '@/api/queries'
import type { Card, Place } from '@/api/types'
import type { Command } from '@/state/commands'
import { keepingFocus, moveTask } from './taskActions'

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

  function indent(card: Card) {
    const parent = Number(placeAt(card, -1)?.neighbor)
    beforeNesting(card, parent)
    return moveTask(card, { parent })
  }

  function outdent(card: Card) {
    const above = cached.card(card.parent)
    const parent = above?.parent ?? 0
    const afterIt = { neighbor: String(card.parent) }
    beforeNesting(card, parent)
    // A top-level task is placed by its own list. If that is its parent's, it stays next to it.
    const inColumn = parent === 0 && above?.listId === card.listId ? afterIt : undefined
    return moveTask(card, { parent, amongSiblings: afterIt, inColumn })
  }

  return {
    moveUp: { name: 'commands.moveUp', icon: ArrowUp, keys: ['Alt+ArrowUp'], ...along(-1) },
    moveDown: { name: 'commands.moveDown', icon: ArrowDown, keys: ['Alt+ArrowDown'], ...along(1) },
    indent: {
      name: 'commands.indent',
      icon: IndentIncrease,
      keys: ['Alt+ArrowRight'],
      available: along(-1).available,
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
