import { expect, test } from 'vitest'
import { rank, ranked } from './rank'

test('a whole name beats its start, the start of a word and its middle', () => {
  const names = ['Résumé…', 'Resume work', 'My resume', 'Presumed', 'Other']
  expect(names.map((name) => rank(name, ' RESUME '))).toEqual([1, 2, 3, 4, undefined])
  expect(rank('Move to list › Doing', 'doing move')).toBe(4)
})

test('the name that was typed comes before those that only match as well', () => {
  const first = (names: string[], search: string) =>
    ranked(
      names.map((name) => ({ name })),
      search,
    )[0]?.name
  expect(first(['build', 'ui kit', 'UI'], 'ui')).toBe('UI')
  expect(first(['résumé', 'resume'], 'resume')).toBe('resume')
  expect(first(['Stage › Build later', 'Stage › Build'], 'stage build')).toBe('Stage › Build')
})
