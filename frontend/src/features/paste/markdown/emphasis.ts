import type { Parents } from 'mdast'
import type { ConstructName, Handle } from 'mdast-util-to-markdown'

const WORD = /[\p{L}\p{N}]/u
const OPENS_WITH_PUNCTUATION = /^\**(?!\*)[\p{P}\p{S}]/u
const CLOSES_WITH_PUNCTUATION = /(?!\*)[\p{P}\p{S}]\**$/u
const CLAUSE_END = /[:：,，.。、;；!！?？]$/

/**
 * CommonMark ignores a marker with a space just inside it, or with punctuation inside and a letter outside, as in
 * `**名称：**内容`. The library gets around that with character references. This moves the marker instead.
 */
export function emphasisHandler(marker: string, construct: ConstructName): Handle {
  const handle: Handle = (node: Parents, _parent, state, info) => {
    const exit = state.enter(construct)
    const inner = state.containerPhrasing(node, { ...info, before: marker, after: marker })
    exit()
    const content = inner.trim()
    if (!content) return inner
    const leading = inner.slice(0, inner.indexOf(content))
    const trailing = inner.slice(leading.length + content.length)
    const gap = !leading && WORD.test(info.before) && OPENS_WITH_PUNCTUATION.test(content) ? ' ' : leading
    return gap + enclose(content, marker, !trailing && WORD.test(info.after)) + trailing
  }
  return Object.assign(handle, { peek: () => marker })
}

function enclose(content: string, marker: string, touchesWord: boolean): string {
  if (!touchesWord || !CLOSES_WITH_PUNCTUATION.test(content)) return marker + content + marker
  const words = content.replace(CLAUSE_END, '').trimEnd()
  if (!words) return content
  if (words === content) return `${marker}${content}${marker} `
  return marker + words + marker + content.slice(words.length)
}
