import type { List, ListItem, RootContent } from 'mdast'
import { isBlank } from './lines'

declare module 'mdast' {
  interface ListItemData {
    /** The depth that the source states, where it does not nest its lists. */
    level?: number
  }
}

interface OpenItem {
  level: number
  item: ListItem
}

const BOX_ALONE = /^\s*\[[ x]\]\s*$/

/** Joins lists that touch into tight ones, nested by the levels of their items. */
export function joinLists(blocks: RootContent[]): RootContent[] {
  const joined: RootContent[] = []
  const open: OpenItem[] = []
  for (const block of blocks) {
    // A selection that starts inside a list can leave items without one.
    const list = block.type === 'listItem' ? newList(block, undefined) : block
    if (list.type === 'list') placeItems(list, joined, open)
    else {
      open.length = 0
      joined.push(block)
    }
  }
  return joined
}

/** A box that stood before a block belongs on that block's first line. */
export function attachBox(item: ListItem) {
  const [first, second] = item.children
  if (first?.type !== 'paragraph' || first.children.length !== 1) return
  const [box] = first.children
  if (box?.type !== 'text' || !BOX_ALONE.test(box.value)) return
  if (second?.type !== 'paragraph' && second?.type !== 'heading') return
  item.children.splice(0, 2, { type: 'paragraph', children: [{ ...box, value: `${box.value} ` }, ...second.children] })
}

function placeItems(list: List, top: RootContent[], open: OpenItem[], defaultLevel = 1) {
  list.children.forEach((item, index) => {
    if (isBlank(item)) return
    // An item that only wraps a sublist comes from a skipped level, or a selection that starts deep.
    if (item.children.every((child) => child.type === 'list')) {
      for (const sublist of item.children) placeItems(sublist, top, open, defaultLevel + 1)
      return
    }
    const level = item.data?.level ?? defaultLevel
    while ((open.at(-1)?.level ?? Number.NEGATIVE_INFINITY) >= level) open.pop()
    append(open.at(-1)?.item.children ?? top, item, list.ordered ? (list.start ?? 1) + index : undefined, index > 0)
    open.push({ level, item })
  })
}

function append(blocks: RootContent[], item: ListItem, number: number | undefined, hasSiblingAbove: boolean) {
  const last = blocks.at(-1)
  const isSameKind = last?.type === 'list' && last.ordered === (number !== undefined)
  if (isSameKind && (hasSiblingAbove || number === nextNumber(last))) last.children.push(item)
  else blocks.push(newList(item, number))
}

function nextNumber(list: List): number | undefined {
  return list.ordered ? (list.start ?? 1) + list.children.length : undefined
}

function newList(item: ListItem, start: number | undefined): List {
  return { type: 'list', ordered: start !== undefined, start, spread: false, children: [item] }
}
