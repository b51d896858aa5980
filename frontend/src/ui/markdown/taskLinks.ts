import type { Nodes, PhrasingContent } from 'mdast'
import { createContext, type ReactNode } from 'react'

/** Draws "#31". The shell provides it, as this layer knows nothing of tasks. */
export const TaskLinks = createContext<(props: { number: number }) => ReactNode>(({ number }) => `#${number}`)

// Not in "&#31;", "repo#31", "/#31", "#31st" or a colour such as "#012".
const MENTION = /(?<![\w&/#])#([1-9]\d{0,8})(?!\w)/g

/** The numbers of the tasks that a plain text names. */
export const mentionsIn = (text: string) => [
  ...new Set(Array.from(text.matchAll(MENTION), (match) => Number(match[1]))),
]

/** Turns each "#31" outside code and links into a link to that address. */
export function linkMentions(node: Nodes) {
  if (!('children' in node) || node.type === 'link' || node.type === 'linkReference') return
  const children: Nodes[] = node.children
  const linked = children.flatMap((child): Nodes[] => {
    linkMentions(child)
    if (child.type !== 'text') return [child]
    return child.value
      .split(MENTION)
      .map(
        (value, index): PhrasingContent =>
          index % 2
            ? { type: 'link', url: `#${value}`, children: [{ type: 'text', value: `#${value}` }] }
            : { type: 'text', value },
      )
  })
  children.splice(0, children.length, ...linked)
}
