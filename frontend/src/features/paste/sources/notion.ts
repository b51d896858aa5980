import type { ElementContent, Nodes, Root } from 'hast'
import { element, forEachElement, text } from '@/features/paste/html/tree'

const CALLOUT_TAG = /<\/?aside>/g
const UNRENDERED_BOLD = /\*\*([^*]+)\*\*/

/** Notion renders its own Markdown to get the HTML, and whatever does not render stays in the text. */
export function normalizeNotion(tree: Root) {
  if (!isFromNotion(tree)) return
  forEachElement(tree, (node) => {
    if (node.tagName === 'td' || node.tagName === 'th') node.properties.style = 'white-space: pre-line'
    if (node.tagName !== 'code') node.children = node.children.flatMap(renderLeftovers)
  })
}

function isFromNotion(node: Nodes): boolean {
  if (node.type === 'comment') return node.value.includes('notionvc:')
  return 'children' in node && node.children.some(isFromNotion)
}

function renderLeftovers(node: ElementContent): ElementContent[] {
  if (node.type !== 'text') return [node]
  const parts = node.value.replace(CALLOUT_TAG, '').split(UNRENDERED_BOLD)
  return parts.map((part, index) => (index % 2 ? element('strong', [text(part)]) : text(part)))
}
