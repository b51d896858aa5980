import { expect, test } from 'vitest'
import { rank } from './rank'

test('a whole name beats its start, the start of a word and its middle', () => {
  const names = ['Résumé…', 'Resume work', 'My resume', 'Presumed', 'Other']
  expect(names.map((name) => rank(name, ' RESUME '))).toEqual([1, 2, 3, 4, undefined])
  expect(rank('Move to list › Doing', 'doing move')).toBe(4)
})
