import { expect, test } from 'vitest'
import { findSlot } from './slot'

const spans = [
  { id: 'a', start: 0, end: 40 },
  { id: 'b', start: 50, end: 90 },
]

test('a drop lands in the gap nearest the pointer', () => {
  expect(findSlot(spans, 10, 'x', 0).place).toEqual({ neighbor: 'a', before: true })
  expect(findSlot(spans, 60, 'x', 0)).toEqual({ place: { neighbor: 'b', before: true }, at: 45, unmoved: false })
  expect(findSlot(spans, 500, 'x', 0).place).toEqual({ neighbor: 'b' })
})

test('an empty list takes a drop', () => {
  expect(findSlot([], 300, 'x', 20)).toEqual({ place: {}, at: 20, unmoved: false })
})

test('the gaps beside the dragged item are no move', () => {
  expect([10, 45, 80].map((pointer) => findSlot(spans, pointer, 'a', 0).unmoved)).toEqual([true, true, false])
})
