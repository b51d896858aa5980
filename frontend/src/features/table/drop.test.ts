import { expect, test } from 'vitest'
import { lines } from '@/features/views/testing'
import { moveForDrop } from './drop'

test('a drop makes a sibling of the row below, or ends a group', () => {
  const before = (neighbor: string) => ({ neighbor, before: true })
  expect(moveForDrop(lines(), 3, before('4'), false)).toEqual({ parent: 1, amongSiblings: before('4') })
  expect(moveForDrop(lines(), 3, before('6'), false)).toMatchObject({ parent: 0, list: 'done', inColumn: before('6') })
  expect(moveForDrop(lines(), 3, before('done'), false)).toMatchObject({
    parent: 0,
    list: 'todo',
    inColumn: { before: false },
  })
})

test('under a sort, a drop changes only the list', () => {
  expect(moveForDrop(lines(), 3, { neighbor: '6' }, true)).toEqual({ list: 'done' })
})

test('a top-level task that goes to another list keeps its place in the outline', () => {
  expect(moveForDrop(lines(), 5, { neighbor: '6', before: true }, false)).toEqual({ list: 'done' })
  expect(moveForDrop(lines(), 6, { neighbor: '4', before: true }, false)).toMatchObject({ parent: 1 })
})
