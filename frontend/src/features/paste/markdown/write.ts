import type { Nodes, Paragraph, Root } from 'mdast'
import { gfmTableToMarkdown } from 'mdast-util-gfm-table'
import { defaultHandlers, type Handle, toMarkdown } from 'mdast-util-to-markdown'
import { emphasisHandler } from './emphasis'
import { neededEscapes, verbatimEscapes } from './escapes'

export function writeMarkdown(root: Root, { verbatim }: { verbatim: boolean }): string {
  const markdown = toMarkdown(root, {
    bullet: '-',
    rule: '-',
    extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
    join: verbatim ? [joinTypedRows] : [],
    handlers: {
      // The options can add rules for escaping, but only a handler can take some away.
      root(node: Root, parent, state, info) {
        state.unsafe = verbatim ? verbatimEscapes(state.unsafe) : neededEscapes(state.unsafe)
        return defaultHandlers.root(node, parent, state, info)
      },
      paragraph: writeParagraph,
      // Slipway shows a newline as a line break, so it needs no backslash.
      break: () => '\n',
      strong: emphasisHandler('**', 'strong'),
      emphasis: emphasisHandler('*', 'emphasis'),
      delete: emphasisHandler('~~', 'phrasing'),
    },
  })
  return markdown.trimEnd()
}

// Four spaces or a tab in front of a line would make code of it.
const writeParagraph: Handle = (node: Paragraph, parent, state, info) => {
  const lines = defaultHandlers.paragraph(node, parent, state, info).split('\n')
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

function joinTypedRows(left: Nodes, right: Nodes): number | undefined {
  return isTypedRow(left) && isTypedRow(right) ? 0 : undefined
}

function isTypedRow(node: Nodes): boolean {
  const first = node.type === 'paragraph' ? node.children[0] : undefined
  return first?.type === 'text' && first.value.startsWith('|')
}
