const BOX = /\[([ xX])\]/

/** Ticks or unticks the box of the list item that starts at an offset. Nothing else changes. */
export function toggleBox(text: string, itemOffset: number): string {
  return text.slice(0, itemOffset) + text.slice(itemOffset).replace(BOX, (_, mark) => (mark === ' ' ? '[x]' : '[ ]'))
}
