import { expect, test } from 'vitest'
import { siblingsIn } from './lines'
import { lines } from './testing'

test('collapsing hides a subtree or a group', () => {
  expect(lines(2, 'done').map((line) => line.number ?? line.group)).toEqual(['todo', 1, 2, 4, 5, 'done'])
})

test('siblings share a parent and a group', () => {
  expect([siblingsIn(lines(), 2), siblingsIn(lines(), 5)]).toEqual([
    [2, 4],
    [1, 5],
  ])
})
