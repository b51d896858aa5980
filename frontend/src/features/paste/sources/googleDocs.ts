import type { Element, ElementContent, Root } from 'hast'
import { toString as textOf } from 'hast-util-to-string'
import { attribute, element, find, hasClass, isElement, rewrite, style, text } from '@/features/paste/html/tree'

const TITLE_POINTS = 26

export function normalizeGoogleDocs(tree: Root) {
  const body = find(tree, (node) => attribute(node, 'id').startsWith('docs-internal-guid-'))
  if (!body) return
  rewrite(body, normalizeElement)
  const title = body.children.filter(isElement).find(isTitle)
  if (title) title.tagName = 'h1'
}

function normalizeElement(node: Element): ElementContent | ElementContent[] {
  // A checklist item has both `aria-checked` and a picture of its box.
  if (node.tagName === 'img' && attribute(node, 'ariaRoleDescription') === 'checkbox') return []
  return hasClass(node, /^Apple-tab-span$/) ? element('tab', [text(' ')]) : node
}

// Nothing but its size marks the Title style.
function isTitle(node: Element): boolean {
  if (node.tagName !== 'p' || !textOf(node).trim()) return false
  const run = find(node, (child) => style(child, 'font-size').endsWith('pt'))
  return run !== undefined && Number.parseFloat(style(run, 'font-size')) >= TITLE_POINTS
}
