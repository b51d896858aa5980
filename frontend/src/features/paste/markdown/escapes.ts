import type { Unsafe } from 'mdast-util-to-markdown'

const ENTITY = '#?[A-Za-z0-9]+;'

// Narrower forms of the library's rules. A typed `- `, `1. ` or `[x]` is left to mean what it looks like.
const NARROWED: Unsafe[] = [
  { character: '&', after: ENTITY, inConstruct: ['phrasing', 'destinationRaw', 'destinationLiteral'] },
  { character: '#', atBreak: true, after: '#{0,5}\\s' },
  { character: '[', atBreak: true, after: '[^\\]\\n]*\\]:' },
  { character: '-', atBreak: true, after: '-*[ \\t]*\\n' },
  { character: '~', atBreak: true, after: '~~' },
  { character: '~', after: '[^~]*~', inConstruct: 'phrasing', notInConstruct: ['destinationRaw', 'autolink'] },
  { character: '*', after: '\\S', inConstruct: 'phrasing', notInConstruct: ['destinationRaw', 'autolink'] },
  { character: '*', inConstruct: ['strong', 'emphasis'], notInConstruct: ['destinationRaw', 'autolink'] },
  // Right after an item's own marker, another would open a sublist.
  { character: '-', atBreak: true, after: '\\s', inConstruct: 'listItem' },
  { character: '+', atBreak: true, after: '\\s', inConstruct: 'listItem' },
  { character: '*', atBreak: true, after: '\\s', inConstruct: 'listItem' },
  { character: '.', atBreak: true, before: '\\d+', after: '\\s', inConstruct: 'listItem' },
  { character: ')', atBreak: true, before: '\\d+', after: '\\s', inConstruct: 'listItem' },
]

/** Escapes only what would otherwise vanish from the text or change its meaning. */
export function neededEscapes(defaults: Unsafe[]): Unsafe[] {
  return [...defaults.filter((rule) => !isTooBroad(rule)), ...NARROWED]
}

/** For text that is Markdown already: escapes only what would break an address or a cell. */
export function verbatimEscapes(defaults: Unsafe[]): Unsafe[] {
  return defaults.filter((rule) => !rule.atBreak && rule.inConstruct !== 'phrasing' && rule.character !== '&')
}

function isTooBroad({ character, atBreak, inConstruct }: Unsafe): boolean {
  if (atBreak) return '#[-+*.)~'.includes(character)
  return character === '&' || (inConstruct === 'phrasing' && '[* \t'.includes(character))
}
