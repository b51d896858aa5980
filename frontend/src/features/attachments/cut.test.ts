import { expect, test } from 'vitest'
import { cutAtPictures } from './cut'

test('pictures follow their own paragraphs, and never cut a piece of code', () => {
  const pictures = [
    { line: 1, follows: 'One' },
    { line: 1, follows: 'One' },
    { line: 5, follows: '```' },
    { line: 9, follows: 'Reworded' },
  ]
  const pieces = cutAtPictures('One\n\n```\nTwo\n```\n\nThree\n\nFour', pictures)
  expect(pieces.map(({ text, after }) => [text.trim(), after.length])).toEqual([
    ['One', 2],
    ['```\nTwo\n```', 1],
    ['Three\n\nFour', 1],
  ])
})
