interface Named {
  id: string
  name: string
}

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** Across boards, things that share a name are one. Each is given as the first of them, with the ids of all. */
export function byName<T extends Named>(things: readonly T[]): (T & { ids: string[] })[] {
  const groups = new Map<string, T & { ids: string[] }>()
  for (const thing of things) {
    const group = groups.get(thing.name.toLowerCase()) ?? { ...thing, ids: [] }
    groups.set(thing.name.toLowerCase(), { ...group, ids: [...group.ids, thing.id] })
  }
  return [...groups.values()]
}

/** "a, b, c +4" */
export function someOf(names: string[], most = 3): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` +${names.length - most}` : '')
}

// A ticked box is left in the name, as nothing else would say that it was ticked.
const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+(?:\[ \]\s+)?(?=\S)/

/** The names in a text that has one on each line. A pasted list loses its bullets and numbers. */
export function linesOf(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim())
  return lines.length > 1 ? lines.map((line) => line.replace(BULLET, '')) : lines
}
