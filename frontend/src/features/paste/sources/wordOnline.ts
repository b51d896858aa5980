import type { Root } from 'hast'
import { attribute, find, forEachElement, hasClass, headingTag } from '@/features/paste/html/tree'

/** Word for the web: every item is a list of its own, and a heading is a paragraph that names its style. */
export function normalizeWordOnline(tree: Root) {
  forEachElement(tree, (node) => {
    const level = attribute(node, 'dataAriaLevel')
    if (level) node.properties.ariaLevel = level
    if (node.tagName !== 'p' || !hasClass(node, /^Paragraph$/)) return
    const styled = find(node, (run) => 'dataCcpParastyle' in run.properties)
    const match = /^(?:title|heading (\d))$/i.exec(styled ? attribute(styled, 'dataCcpParastyle') : '')
    if (match) node.tagName = headingTag(Number(match[1] ?? 1))
  })
}
