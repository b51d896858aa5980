import { expect, test } from 'vitest'
import { roundTicks } from './ticks'

test.each([
  [0, [0, 1]],
  [3, [0, 1, 2, 3]],
  [7, [0, 2, 4, 6, 8]],
  [25, [0, 5, 10, 15, 20, 25]],
  [26, [0, 10, 20, 30]],
  [100_000, [0, 20_000, 40_000, 60_000, 80_000, 100_000]],
])('an axis that holds %i has round ticks', (most, ticks) => {
  expect(roundTicks(most)).toEqual(ticks)
})
