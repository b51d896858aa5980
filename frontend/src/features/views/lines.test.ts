import { expect, test } from 'vitest'
import { moveForDrop } from '../table/drop'
import { siblingsIn, toLines } from './lines'

const groups = [
  {
    key: 'todo',
    rows: [{ number: 1 }, { number: 2, level: 1 }, { number: 3, level: 2 }, { number: 4, level: 1 }, { number: 5 }],
  },
  { key: 'done', rows: [{ number: 6 }] },
]
const lines = (...collapsed: (number | string)[]) => toLines(groups, new Set(collapsed), () => true)

test('collapsing hides a subtree or a group', () => {
  expect(lines(2, 'done').map((line) => line.number ?? line.group)).toEqual(['todo', 1, 2, 4, 5, 'done'])
})

test('siblings share a parent and a group', () => {
  expect([siblingsIn(lines(), 2), siblingsIn(lines(), 5)]).toEqual([
    [2, 4],
    [1, 5],
  ])
})

test('a drop makes a sibling of the row below, or ends a group', () => {
  const before = (neighbor: string) => ({ neighbor, before: true })
  expect(moveForDrop(lines(), before('4'), false)).toEqual({ parent: 1, amongSiblings: before('4') })
  expect(moveForDrop(lines(), before('6'), false)).toMatchObject({ parent: 0, list: 'done', inColumn: before('6') })
  expect(moveForDrop(lines(), before('done'), false)).toMatchObject({
    parent: 0,
    list: 'todo',
    inColumn: { before: false },
  })
})

test('under a sort, a drop changes only the list', () => {
  expect(moveForDrop(lines(), { neighbor: '6' }, true)).toEqual({ list: 'done' })
})
