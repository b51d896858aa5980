import type { Element, ElementContent, Root } from 'hast'
import { attribute, element, isBlock, isElement, isHeading, style, text } from './tree'

interface Format {
  bold: boolean
  italic: boolean
  struck: boolean
  keepsNewlines: boolean
  /** Headings and header cells are bold by nature, and ticked tasks struck through. */
  neverBold: boolean
  neverStruck: boolean
}

const UNFORMATTED: Format = {
  bold: false,
  italic: false,
  struck: false,
  keepsNewlines: false,
  neverBold: false,
  neverStruck: false,
}
const FORMAT_ONLY = new Set(['span', 'font', 'b', 'strong', 'i', 'em', 's', 'del', 'strike', 'u', 'mark'])
const CODE_SPANS = new Set(['code', 'kbd', 'samp', 'tt'])

/**
 * Restates formatting, whether by tag or by style, as `strong`, `em` and `del` directly around the text.
 * Markdown cannot put these around blocks, nor switch them off inside.
 */
export function normalizeInline(tree: Root) {
  tree.children = tree.children.filter(isElement).flatMap((node) => restate(node, UNFORMATTED))
}

function restate(node: ElementContent, inherited: Format): ElementContent[] {
  if (node.type === 'text') return restateText(node.value, inherited)
  if (!isElement(node)) return []
  if (node.tagName === 'pre') return [node]
  const format = formatOf(node, inherited)
  if (CODE_SPANS.has(node.tagName)) return [wrap(node, format)]
  if (node.tagName === 'a') return [restateLink(node, format)]
  const children = node.children.filter(isNotGap).flatMap((child) => restate(child, format))
  return FORMAT_ONLY.has(node.tagName) ? children : [{ ...node, children }]
}

// The converter removes these too, but one at a time, which takes seconds in a long document.
function isNotGap(node: ElementContent, index: number, siblings: ElementContent[]): boolean {
  const previous = siblings[index - 1]
  return !(node.type === 'text' && isElement(previous) && isBlock(previous) && !node.value.trim())
}

function restateText(value: string, format: Format): ElementContent[] {
  const visible = value.replaceAll('\u00a0', ' ').replace(/[\u200b\ufeff\u00ad]/g, '')
  const lines = format.keepsNewlines ? visible.split('\n') : [visible]
  return lines.flatMap((line, index) => [
    ...(index ? [element('br')] : []),
    ...(line ? [wrap(text(line), format)] : []),
  ])
}

// Bold goes around the link, so that a bold line with a link in it stays one bold line.
function restateLink(link: Element, format: Format): ElementContent {
  const children = link.children.flatMap((child) => restate(child, { ...format, neverBold: true }))
  const [first] = link.children
  const { bold } = link.children.length === 1 && isElement(first) ? formatOf(first, format) : format
  return wrap({ ...link, children }, { ...format, bold, italic: false, struck: false })
}

function wrap(node: ElementContent, format: Format): ElementContent {
  const italic = format.italic ? element('em', [node]) : node
  const bold = format.bold && !format.neverBold ? element('strong', [italic]) : italic
  return format.struck && !format.neverStruck ? element('del', [bold]) : bold
}

function formatOf(node: Element, inherited: Format): Format {
  const { tagName } = node
  const weight = style(node, 'font-weight')
  const slant = style(node, 'font-style')
  const whiteSpace = style(node, 'white-space(?:-collapse)?')
  const lineThrough = style(node, 'text-decoration(?:-line)?').includes('line-through')
  return {
    bold: weight ? weight.startsWith('bold') || Number(weight) >= 600 : inherited.bold || /^(b|strong)$/.test(tagName),
    italic: slant ? slant === 'italic' : inherited.italic || /^(i|em)$/.test(tagName),
    struck: inherited.struck || lineThrough || /^(s|del|strike)$/.test(tagName),
    keepsNewlines: whiteSpace ? /^(pre|break-spaces)/.test(whiteSpace) : inherited.keepsNewlines,
    neverBold: inherited.neverBold || isHeading(node) || tagName === 'th',
    neverStruck: inherited.neverStruck || attribute(node, 'ariaChecked') === 'true',
  }
}
