import { expect, test } from 'vitest'
import { placed, stepped } from './order'

test.each([
  [{}, [1, 3, 2]],
  [{ before: true }, [2, 1, 3]],
  [{ neighbor: '3' }, [1, 3, 2]],
  [{ neighbor: '1', before: true }, [2, 1, 3]],
  [{ neighbor: '3', before: true }, [1, 2, 3]],
])('an item placed at %j gives %j', (place, order) => {
  expect(placed([1, 2, 3], 2, place)).toEqual(order)
})

test('a step passes one neighbour, and stops at the ends', () => {
  expect(stepped([1, 2, 3], 2, -1)).toEqual({ neighbor: '1', before: true })
  expect(stepped([1, 2, 3], 2, 1)).toEqual({ neighbor: '3', before: false })
  expect([stepped([1, 2], 1, -1), stepped([1, 2], 2, 1), stepped([1, 2], 9, 1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})
