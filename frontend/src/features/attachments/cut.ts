import type { SourcePicture } from '@/api/types'

/** Cuts a text of several paragraphs after each one that pictures follow. A picture whose line is not found goes at the end. */
export function cutAtPictures<Picture extends Pick<SourcePicture, 'line' | 'follows'>>(
  text: string,
  pictures: Picture[],
) {
  const pieces: { start: number; text: string; after: Picture[] }[] = []
  let start = 0
  for (const picture of pictures) {
    const last = pieces.at(-1)
    if (last && (start === text.length || last.after[0]?.line === picture.line)) {
      last.after.push(picture)
      continue
    }
    const ending = `${picture.follows.trim()}\n\n`
    const found = text.indexOf(ending, start)
    const end = found < 0 ? text.length : found + ending.length
    pieces.push({ start, text: text.slice(start, end), after: [picture] })
    start = end
  }
  return start < text.length ? [...pieces, { start, text: text.slice(start), after: [] }] : pieces
}
