import { expect, test } from 'vitest'
import { lines } from '@/features/views/testing'
import { moveForDrop } from './drop'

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
