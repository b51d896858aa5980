import type { Element, Root as HtmlRoot } from 'hast'
import { defaultHandlers, type State, toMdast } from 'hast-util-to-mdast'
import type { ListItem, Nodes, Root, RootContent, TableCell } from 'mdast'
import { isBlank, onOneLine } from './lines'
import { attachBox, joinLists } from './lists'

/** Converts normalized HTML to a Markdown tree. */
export function readBlocks(tree: HtmlRoot): Root {
  const converted = toMdast(tree, {
    document: true,
    handlers: { li: readItem, td: readCell, th: readCell, tab: () => ({ type: 'text', value: '\t' }) },
  })
  const root: Root = converted.type === 'root' ? converted : { type: 'root', children: [converted] }
  tidy(root)
  return root
}

function readItem(state: State, node: Element): ListItem {
  const level = Number(node.properties.ariaLevel) || undefined
  return { type: 'listItem', spread: false, children: state.toFlow(state.all(node)), data: { level } }
}

// The `div` makes blocks of everything in the cell, loose text too.
function readCell(state: State, node: Element): TableCell {
  return defaultHandlers.td(state, { ...node, children: [{ ...node, tagName: 'div' }] })
}

function tidy(node: Nodes) {
  if (!('children' in node)) return
  for (const child of node.children) tidy(child)
  if (['root', 'blockquote', 'listItem', 'tableCell'].includes(node.type)) tidyBlocks(node)
  if (node.type === 'listItem') attachBox(node)
  if (node.type === 'tableCell') node.children = onOneLine(node, { type: 'html', value: '<br>' })
  if (node.type === 'heading' || node.type === 'link') node.children = onOneLine(node, { type: 'text', value: ' ' })
}

function tidyBlocks(parent: { children: RootContent[] }) {
  parent.children = joinLists(parent.children.filter((block) => !isBlank(block)))
}
