import type { Root } from 'hast'
import { fromParse5 } from 'hast-util-from-parse5'
import { defaultTreeAdapter, parse } from 'parse5'
import { rewrite } from './tree'

const MAX_DEPTH = 512
const MAX_ELEMENTS = 400_000
const UNSEEN = new Set(['head', 'style', 'script', 'noscript', 'template', 'title', 'base', 'xml', 'svg'])

/** Parses without the browser's DOM, so that nothing loads, runs or trips the content security policy. */
export function parseHtml(html: string): Root {
  const parsed = fromParse5(parse(html, { treeAdapter: limitedAdapter() }))
  const tree: Root = parsed.type === 'root' ? parsed : { type: 'root', children: [parsed] }
  rewrite(tree, (node) => (UNSEEN.has(node.tagName) ? [] : node))
  return tree
}

// Time follows the number of elements more than the size, and grows with the square of their depth.
function limitedAdapter(): typeof defaultTreeAdapter {
  let depth = 0
  let elements = 0
  return {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > MAX_DEPTH) throw new RangeError(`HTML is nested more than ${MAX_DEPTH} deep`)
      if (++elements > MAX_ELEMENTS) throw new RangeError(`HTML has more than ${MAX_ELEMENTS} elements`)
    },
    onItemPop() {
      depth--
    },
  }
}
