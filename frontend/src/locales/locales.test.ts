import { expect, test } from 'vitest'
import { en } from './en'
import { zh } from './zh'

const flat = (strings: object, prefix = ''): [string, string][] =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  )

const placeholders = (text = '') => [...text.matchAll(/{{(\w+)/g)].map((match) => match[1]).sort()

test('each Chinese string is translated, and has the placeholders of its English one', () => {
  const english = new Map(flat(en))
  for (const [key, text] of flat(zh)) {
    expect(text, key).toMatch(/\p{Script=Han}|^\{\{\w+\}\}：\{\{\w+\}\}$/u) // A pair has only its colon to translate.
    expect(placeholders(text), key).toEqual(placeholders(english.get(key)))
  }
})
