import type { Element, ElementContent, Root } from 'hast'
import { toString as textOf } from 'hast-util-to-string'
import { attribute, hasClass, headingTag, rewrite } from '@/features/paste/html/tree'

// The converter would drop these with their text, or run them into their neighbours.
const RENAMED = new Map([
  ['menu', 'ul'],
  ['dialog', 'div'],
  ['details', 'div'],
  ['math', 'span'],
])
const PERMALINK_SIGN = /^[#¶§🔗]$/u

export function normalizeWebPage(tree: Root) {
  rewrite(tree, normalizeElement)
}

function normalizeElement(node: Element): ElementContent | ElementContent[] {
  if (isPermalink(node) || repeatsFormula(node)) return []
  const isHeading = attribute(node, 'role') === 'heading'
  if (isHeading) node.tagName = headingTag(Number(node.properties.ariaLevel) || 2)
  node.tagName = RENAMED.get(node.tagName) ?? node.tagName
  return node
}

function isPermalink(node: Element): boolean {
  return node.tagName === 'a' && attribute(node, 'href').includes('#') && PERMALINK_SIGN.test(textOf(node).trim())
}

function repeatsFormula(node: Element): boolean {
  return node.tagName === 'annotation' || hasClass(node, /^katex-html$/)
}
