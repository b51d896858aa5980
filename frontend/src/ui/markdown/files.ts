import { createContext, type ReactNode } from 'react'

/** A picture or a link in Markdown that names a file. */
export interface FileReference {
  /** The address, with its escapes undone. */
  name: string
  /** The text of a picture, which is '' if it has none. A link has no `alt`. */
  alt?: string
  /** The text of a link, or what stands in for a picture. */
  children: ReactNode
}

/** How the owner of some Markdown shows the files that it names. For a name that it doesn't know, it returns nothing. */
export const MarkdownFiles = createContext<(reference: FileReference) => ReactNode>(() => undefined)

/** Returns the name in an address, unless that leads to another place, such as a web page. */
export function nameIn(address: string): string | undefined {
  if (address === '' || /^([a-z][a-z\d+.-]*:|\/\/|#)/i.test(address)) return undefined
  try {
    return decodeURIComponent(address)
  } catch {
    return address // It has a per cent sign that is no escape.
  }
}

/** Writes a reference that `nameIn` reads back. It escapes only what it must, so that a Chinese name stays readable. */
export function referenceTo(name: string, isPicture: boolean): string {
  const label = name.replace(/[\\[\]<>*_`~&|!#]/g, '\\$&')
  const address = name.replace(/[\s%()<>\\:#?&|/"']/g, (character) =>
    /[()']/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  )
  return `${isPicture ? '!' : ''}[${label}](${address})`
}
