import type { Element, ElementContent } from 'hast'
import { toString as textOf } from 'hast-util-to-string'
import { attribute, box, element, hasClass, isElement, isHeading, style, text } from '@/features/paste/html/tree'
import { type Marker, readMarker, takeMarkerText } from './wordMarker'

interface Item {
  list: string
  /** Word's level, which counts within one list. */
  level: number
  /** The level among all the lists that touch this one. */
  depth: number
  indent: number
  marker: Marker
  number?: number
  node: Element
}

const POINTS: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835 }
const LIST_PARAGRAPH_INDENT = 36
const MIN_INDENT_STEP = 6

/** Word has no list elements, only paragraphs. Each becomes a list of one item, which states its depth. */
export function normalizeWordLists(parent: Element) {
  const run: Item[] = []
  parent.children = parent.children.flatMap((node): ElementContent | ElementContent[] => {
    if (!isElement(node)) return node
    const written = node.tagName === 'p' || isHeading(node) ? takeMarkerText(node) : undefined
    if (written === undefined) return continueOrEnd(run, node)
    if (isHeading(node)) return continueOrEnd(run, numberedHeading(node, written))
    const item = readItem(node, readMarker(written), run)
    run.push(item)
    return element(item.number === undefined ? 'ul' : 'ol', [item.node], { start: item.number })
  })
}

function continueOrEnd(run: Item[], node: Element): Element[] {
  const last = run.at(-1)
  if (last && hasClass(node, /^MsoList(Paragraph|Continue)/)) {
    last.node.children.push(node)
    return []
  }
  if (last && textOf(node).trim()) run.length = 0
  return [node]
}

function numberedHeading(heading: Element, written: string): Element {
  if (readMarker(written).kind !== 'bullet') heading.children.unshift(text(`${written} `))
  return heading
}

function readItem(paragraph: Element, marker: Marker, run: Item[]): Item {
  const [, list = '', inlineLevel] = /(l\d+)\s+level(\d+)/.exec(style(paragraph, 'mso-list')) ?? []
  const styleLevel = /MsoList(?:Bullet|Number)(\d)/.exec(attribute(paragraph, 'className'))?.[1]
  const level = Math.max(Number(inlineLevel ?? 1), Number(styleLevel ?? 1))
  const indent = indentOf(paragraph)
  const depth = level + depthOffset(run, list, level, indent)
  if (marker.kind === 'box') paragraph.children.unshift(box(marker.checked))
  if (marker.kind === 'label') paragraph.children.unshift(text(`${marker.value} `))
  const previous = run.findLast((item) => item.list === list && item.level === level)
  const node = element('li', [paragraph], { ariaLevel: depth })
  return { list, level, depth, indent, marker, node, number: numberOf(marker, previous) }
}

// Bullets under a numbered item are often a list of their own at level 1, set apart only by their indent.
function depthOffset(run: Item[], list: string, level: number, indent: number): number {
  const sibling = run.findLast((item) => item.list === list)
  if (sibling) return sibling.depth - sibling.level
  const parent = run.findLast((item) => item.indent <= indent - MIN_INDENT_STEP)
  return parent ? parent.depth + 1 - level : 0
}

function indentOf(paragraph: Element): number {
  const [, amount, unit = ''] = /^(-?[\d.]+)([a-z]*)/.exec(style(paragraph, 'margin-left')) ?? []
  if (amount) return Number(amount) * (POINTS[unit] ?? 1)
  return hasClass(paragraph, /^MsoListParagraph/) ? LIST_PARAGRAPH_INDENT : 0
}

function numberOf(marker: Marker, previous: Item | undefined): number | undefined {
  if (marker.kind === 'number') return marker.value
  if (marker.kind !== 'letter') return undefined
  const followsH = previous?.marker.kind === 'letter' && previous.marker.value === 'h'
  const restarts = marker.value === 'a' || (marker.value === 'i' && !followsH)
  return restarts ? 1 : (previous?.number ?? 0) + 1
}
