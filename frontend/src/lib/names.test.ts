import { expect, test } from 'vitest'
import { linesOf } from './names'

test('a pasted list loses its bullets, and a single line stays as typed', () => {
  expect(linesOf('- [ ] Dig\r\n\n  2. Sow\n* [x] Rest\n-5 °C')).toEqual(['Dig', 'Sow', '[x] Rest', '-5 °C'])
  expect(linesOf('1. Dig\n')).toEqual(['1. Dig'])
})
