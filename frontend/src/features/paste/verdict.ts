import type { Nodes, Root } from 'mdast'

const MARKDOWN_HEADING = /^\s*#{1,6}\s+\S/
const MARKDOWN_SYNTAX = /^#{1,6} \S|^```|^\|.*\|$|^[ \t]+[-*+] \S|\*\*[^*\n]+\*\*|\]\(https?:/m
const LINK_ADDRESS = /\]\([^()\s]*\)/g
const NOT_LETTERS = /\P{L}+/gu
// Plain text also spells out list letters and image names, so the two never match exactly.
const MIN_SHARE_KEPT = 0.8

/** Headings, lists and tables always are. Bold and links are, unless the text is Markdown already. */
export function isWorthConverting(root: Root, plain: string): boolean {
  if (contains(root, ({ type }) => type === 'heading' || type === 'list' || type === 'table')) return true
  return !MARKDOWN_SYNTAX.test(plain) && contains(root, (node) => node.type === 'strong' || hidesAddress(node, plain))
}

/** Word and Docs turn a typed `- ` into a real list, but leave the rest of typed Markdown as text. */
export function isTypedMarkdown(root: Root): boolean {
  return !contains(root, ({ type }) => type === 'heading') && root.children.some(isTypedHeading)
}

/** Catches a program whose HTML holds only part of what was copied. */
export function lostText(markdown: string, plain: string): boolean {
  return !markdown || countLetters(markdown) < countLetters(plain.replace(LINK_ADDRESS, '')) * MIN_SHARE_KEPT
}

function contains(node: Nodes, test: (node: Nodes) => boolean): boolean {
  return test(node) || ('children' in node && node.children.some((child) => contains(child, test)))
}

function hidesAddress(node: Nodes, plain: string): boolean {
  return node.type === 'link' && !plain.includes(node.url.replace(/^(mailto:|https?:\/\/)|\/$/g, ''))
}

function isTypedHeading(node: Nodes): boolean {
  const first = node.type === 'paragraph' ? node.children[0] : undefined
  return first?.type === 'text' && MARKDOWN_HEADING.test(first.value)
}

function countLetters(text: string): number {
  return text.replace(NOT_LETTERS, '').length
}
