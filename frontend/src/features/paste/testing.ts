import { expect } from 'vitest'
import { pastedText } from './pastedText'

// It has no letters, so the check for lost text never prefers it.
const PLAIN = '0'

export async function expectMarkdown(html: string, markdown: string) {
  expect(await pastedText({ html, plain: PLAIN })).toBe(markdown)
}
