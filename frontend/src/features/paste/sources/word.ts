import type { Element, ElementContent, Root } from 'hast'
import { element, forEachElement, hasClass, headingTag, rewrite, style, text } from '@/features/paste/html/tree'
import { normalizeWordLists } from './wordLists'

/** Desktop Word and Outlook, and WPS, which writes the same markup. */
export function normalizeWord(tree: Root) {
  rewrite(tree, normalizeElement)
  forEachElement(tree, normalizeWordLists)
}

function normalizeElement(node: Element): ElementContent | ElementContent[] {
  if (node.tagName === 'o:p') return node.children
  if (hasClass(node, /^msocom(anchor|off)$/)) return []
  // The span holds filler, such as the dots of a contents line.
  if (style(node, 'mso-tab-count')) return element('tab', [text(' ')])
  if (node.tagName !== 'p') return node
  const level = hasClass(node, /^MsoTitle/) ? 1 : Number(style(node, 'mso-outline-level'))
  return level ? { ...node, tagName: headingTag(level) } : node
}
