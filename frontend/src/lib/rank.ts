const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{Mn}/gu, '')
    .toLowerCase()

/** How well a name matches, on the scale on which Go ranks tasks: 1 is all of it. It is nothing if a word is missing. */
export function rank(name: string, search: string): number | undefined {
  const [text, words] = [fold(name.replace(/…$/, '')), fold(search).split(/\s+/).filter(Boolean)]
  const phrase = words.join(' ')
  if (!words.every((word) => text.includes(word))) return undefined
  if (text.startsWith(phrase)) return text === phrase ? 1 : 2
  return text.includes(` ${phrase}`) ? 3 : 4
}

/** Decides between names that match equally well: the one that the search spells out, accents and all, comes first. */
export const looseness = (name: string, search: string) =>
  search
    .trim()
    .toLowerCase()
    .endsWith(name.toLowerCase().split(' › ').at(-1) ?? '')
    ? 0
    : 1

/** Those whose name matches, the best first. */
export const ranked = <T extends { name: string }>(things: T[], search: string): T[] =>
  things
    .filter(({ name }) => rank(name, search))
    .toSorted(
      (a, b) =>
        (rank(a.name, search) ?? 0) - (rank(b.name, search) ?? 0) ||
        looseness(a.name, search) - looseness(b.name, search),
    )
