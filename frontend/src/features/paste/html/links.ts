import type { Element, ElementContent, Root } from 'hast'
import { toString as textOf } from 'hast-util-to-string'
import { attribute, element, find, hasClass, isBlock, rewrite, text } from './tree'

const USELESS_LINK = /^(#|javascript:|data:|blob:|$)/i

/** Keeps the addresses that still lead somewhere outside the source, and the text of the others. */
export function normalizeLinks(tree: Root) {
  rewrite(tree, (node) => {
    if (node.tagName === 'img') return normalizeImage(node)
    return node.tagName === 'a' ? normalizeLink(node) : node
  })
}

function normalizeImage(image: Element): ElementContent {
  const src = attribute(image, 'src')
  const alt = attribute(image, 'alt')
  return /^https?:/i.test(src) && !hasClass(image, /^emoji$/) ? element('img', [], { src, alt }) : text(alt)
}

function normalizeLink(link: Element): ElementContent | ElementContent[] {
  const href = attribute(link, 'href').trim()
  const isEmpty = !textOf(link).trim() && !find(link, ({ tagName }) => tagName === 'img')
  if (isEmpty || USELESS_LINK.test(href)) return link.children
  if (!find(link, isBlock)) return element('a', link.children, { href, style: link.properties.style })
  // A Markdown link cannot hold blocks, so the first line of a linked card takes the address.
  const firstLine = find(link, (node) => isBlock(node) && !find(node, isBlock) && textOf(node).trim() !== '')
  if (firstLine) firstLine.children = [element('a', firstLine.children, { href })]
  return link.children
}
