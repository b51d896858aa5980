import type { List, Nodes, PhrasingContent } from 'mdast'

type Line = PhrasingContent[]

const INLINE = new Set(['text', 'strong', 'emphasis', 'delete', 'inlineCode', 'link', 'image', 'html'])

export function isBlank(node: Nodes): boolean {
  if ('children' in node) return node.children.every(isBlank)
  return 'value' in node ? node.value.trim() === '' : node.type === 'break'
}

/** Flattens whatever a node holds, for the places where Markdown allows a single line. */
export function onOneLine(node: Nodes, separator: PhrasingContent): PhrasingContent[] {
  const lines = linesOf(node).filter((line) => !line.every(isBlank))
  return lines.flatMap((line, index) => (index ? [separator, ...line] : line))
}

function linesOf(node: Nodes): Line[] {
  if (node.type === 'list') return listLines(node)
  if (node.type === 'code') return node.value.split('\n').map((value) => [{ type: 'inlineCode', value }])
  if (!('children' in node)) return []
  const lines: Line[] = [[]]
  for (const child of node.children) {
    if (isInline(child)) lines.at(-1)?.push(child)
    else lines.push(...linesOf(child), [])
  }
  return lines.filter((line) => line.length > 0)
}

function listLines(list: List): Line[] {
  return list.children.flatMap((item, index) => {
    const [first = [], ...rest] = linesOf(item)
    const marker = list.ordered ? `${(list.start ?? 1) + index}. ` : '• '
    return [[{ type: 'text', value: marker }, ...first], ...rest]
  })
}

function isInline(node: Nodes): node is PhrasingContent {
  return INLINE.has(node.type)
}
