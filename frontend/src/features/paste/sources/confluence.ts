import type { Element, Root } from 'hast'
import { attribute, find, forEachElement, hasClass } from '@/features/paste/html/tree'

/** Confluence's tasks: list items on a page, and `div`s in the editor. */
export function normalizeConfluence(tree: Root) {
  forEachElement(tree, (node) => {
    if (attribute(node, 'dataNodeType') === 'actionList') node.tagName = 'ul'
    if ('dataInlineTaskId' in node.properties) makeTask(node, hasClass(node, /^checked$/))
    if ('dataTaskState' in node.properties) makeTask(node, attribute(node, 'dataTaskState') === 'DONE')
  })
}

function makeTask(node: Element, checked: boolean) {
  node.tagName = 'li'
  if (!find(node, ({ tagName }) => tagName === 'input')) node.properties.ariaChecked = String(checked)
}
