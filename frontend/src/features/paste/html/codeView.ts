import type { Element, Root, RootContent } from 'hast'
import { hasClass, isElement, isHeading, isList, style } from './tree'

const CODE_TAGS = new Set(['pre', 'code', 'textarea'])
// CodeMirror and Obsidian, Monaco, Ace, and GitHub's two file views.
const EDITOR_CLASS =
  /^(cm-(editor|content|line)|CodeMirror|HyperMD-.*|view-lines?|ace_line|blob-(code|num)|react-(code-.*|file-line))$/
const MONOSPACE = /mono|menlo|monaco|consol|courier|cascadia|\bcode\b/

/** Whether all the text sits in an editor, a terminal or a code block. */
export function isCodeView(tree: Root): boolean {
  return tree.children.every((node) => holdsOnlyCode(node, false))
}

function holdsOnlyCode(node: RootContent, monospace: boolean): boolean {
  if (node.type === 'text') return monospace || isBlankOrLineNumber(node.value)
  if (!isElement(node) || CODE_TAGS.has(node.tagName) || hasClass(node, EDITOR_CLASS)) return true
  if (isHeading(node) || isList(node) || node.tagName === 'table') return holdsCodeLines(node)
  const font = style(node, 'font-family') || style(node, 'font')
  return node.children.every((child) => holdsOnlyCode(child, font ? MONOSPACE.test(font) : monospace))
}

// A monospace font or a code span does not make code of a real heading, list or table.
function holdsCodeLines(node: RootContent): boolean {
  if (node.type === 'text') return isBlankOrLineNumber(node.value)
  return !isElement(node) || isCodeLine(node) || (node.tagName !== 'th' && node.children.every(holdsCodeLines))
}

function isCodeLine(node: Element): boolean {
  return node.tagName === 'pre' || hasClass(node, EDITOR_CLASS)
}

function isBlankOrLineNumber(value: string): boolean {
  return /^[\s\d]*$/.test(value)
}
