import { expect, test, vi } from 'vitest'
import { formatDuration, formatPercent } from './format'

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en' }))

test('a percentage is never rounded to none or to all', () => {
  expect([0, 1, 500, 999, 1000].map((done) => formatPercent(done, 1000))).toEqual(['0%', '1%', '50%', '99%', '100%'])
})

test('a duration is in the largest unit that it fills', () => {
  expect([0, 150, 3600, 216_000].map(formatDuration)).toEqual(['Under a minute', '3 minutes', '1 hour', '2.5 days'])
})
