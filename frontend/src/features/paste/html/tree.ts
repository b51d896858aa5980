import type { Element, ElementContent, Properties, Root, RootContent, Text } from 'hast'

export type Parent = Root | Element

export function element(tagName: string, children: ElementContent[] = [], properties: Properties = {}): Element {
  return { type: 'element', tagName, properties, children }
}

export function text(value: string): Text {
  return { type: 'text', value }
}

/** A task's box is plain text from here on, the same as one that the author typed. */
export function box(checked: boolean): Text {
  return text(checked ? '[x] ' : '[ ] ')
}

export function isElement(node: RootContent | undefined): node is Element {
  return node?.type === 'element'
}

export function isBlock(node: Element): boolean {
  return /^(h[1-6]|p|div|ul|ol|li|dl|table|pre|blockquote|section|article|header|figure)$/.test(node.tagName)
}

export function isHeading(node: Element): boolean {
  return /^h[1-6]$/.test(node.tagName)
}

export function isList(node: Element): boolean {
  return node.tagName === 'ul' || node.tagName === 'ol'
}

export function headingTag(level: number): string {
  return `h${Math.min(Math.max(level, 1), 6)}`
}

export function attribute(node: Element, name: string): string {
  const value = node.properties[name] ?? ''
  return Array.isArray(value) ? value.join(' ') : String(value)
}

export function hasClass(node: Element, pattern: RegExp): boolean {
  const { className } = node.properties
  return Array.isArray(className) && className.some((name) => pattern.test(String(name)))
}

const stylePatterns = new Map<string, RegExp>()

/** The last inline value of a CSS property in lower case, or ''. */
export function style(node: Element, property: string): string {
  const declarations = node.properties.style
  if (typeof declarations !== 'string') return ''
  const pattern = stylePatterns.get(property) ?? new RegExp(`(?:^|;)\\s*${property}\\s*:[^;]*`, 'gi')
  stylePatterns.set(property, pattern)
  const declaration = declarations.match(pattern)?.at(-1) ?? ''
  const value = declaration.slice(declaration.indexOf(':') + 1)
  return value.replace('!important', '').trim().toLowerCase()
}

export function find(parent: Parent, test: (node: Element) => boolean): Element | undefined {
  for (const child of parent.children) {
    if (!isElement(child)) continue
    const found = test(child) ? child : find(child, test)
    if (found) return found
  }
  return undefined
}

/** Visits every element below `parent`, outermost first. */
export function forEachElement(parent: Parent, visit: (node: Element) => void) {
  for (const child of parent.children) {
    if (!isElement(child)) continue
    visit(child)
    forEachElement(child, visit)
  }
}

/** Replaces every element below `parent` with what `replace` returns, innermost first. */
export function rewrite(parent: Parent, replace: (node: Element) => ElementContent | ElementContent[]) {
  const children: RootContent[] = parent.children
  parent.children = children.flatMap((child): RootContent | RootContent[] => {
    if (!isElement(child)) return child
    rewrite(child, replace)
    return replace(child)
  })
}
