import { expect, test } from 'vitest'
import { readCells, writeCells } from './cells'

test('cells come back as they were, and no spreadsheet computes one', () => {
  const rows = [
    ['=1+1', "'=x", '-3', '@ana'],
    ['"a" b', 'a\tb', '', '5" pipe'],
  ]
  expect(writeCells(rows)).toBe(`'=1+1\t''=x\t-3\t'@ana\n"""a"" b"\t"a\tb"\t\t5" pipe`)
  expect(readCells(writeCells(rows))).toEqual(rows)
})

test('a column from Excel keeps its empty cells, and loses its last line end', () => {
  expect(readCells('2d\r\n\r\n"3\r\nd"\r\n\r\n')).toEqual([['2d'], [''], ['3\nd'], ['']])
  expect(readCells('"a" b\t')).toEqual([['"a" b', '']])
})
