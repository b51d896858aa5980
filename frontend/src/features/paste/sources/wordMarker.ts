import type { Element, ElementContent } from 'hast'
import { toString as textOf } from 'hast-util-to-string'
import { element, find, style } from '@/features/paste/html/tree'

export type Marker =
  | { kind: 'bullet' }
  | { kind: 'box'; checked: boolean }
  | { kind: 'number'; value: number }
  | { kind: 'letter'; value: string }
  /** Numbering that Markdown lacks but the parser reads, such as `1.2`, `一、` or `FR-4`. */
  | { kind: 'label'; value: string }

/** Removes the bullet or number that Word writes out at the start of a list paragraph, and returns its text. */
export function takeMarkerText(paragraph: Element): string | undefined {
  const taken = takeConditional(paragraph.children) ?? takeIgnoredSpan(paragraph)
  return taken && textOf(element('span', taken)).trim()
}

export function readMarker(written: string): Marker {
  if (/^[☐☑☒]$/.test(written)) return { kind: 'box', checked: written !== '☐' }
  const [, digits, letters] = /^[(（]?(?:(\d{1,9})[.．、)）]?|([a-z]|[ivx]+)[.)）])$/i.exec(written) ?? []
  if (digits) return { kind: 'number', value: Number(digits) }
  if (letters) return { kind: 'letter', value: letters.toLowerCase() }
  // Symbol and Wingdings bullets arrive as any single character: ·, o, §, l, Ø.
  const isBullet = [...written].length <= 1 && !/[\p{Script=Han}\u2460-\u24ff]/u.test(written)
  return isBullet ? { kind: 'bullet' } : { kind: 'label', value: written }
}

// `<![if !supportLists]>` and `<![endif]>` parse as comments.
function takeConditional(nodes: ElementContent[]): ElementContent[] | undefined {
  const start = nodes.findIndex((node) => node.type === 'comment' && node.value.includes('!supportLists'))
  const end = nodes.findIndex((node, index) => index > start && node.type === 'comment' && node.value === '[endif]')
  return start >= 0 && end >= 0 ? nodes.splice(start, end - start + 1) : undefined
}

function takeIgnoredSpan(paragraph: Element): ElementContent[] | undefined {
  const span = find(paragraph, (node) => style(node, 'mso-list') === 'ignore')
  if (span) span.properties = {}
  return span?.children.splice(0)
}
