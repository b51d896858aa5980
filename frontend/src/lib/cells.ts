// Spreadsheets copy and paste cells as lines of text between tabs. A cell with a tab, a line end or a quote is in quotes.

/** Text that a spreadsheet would compute, or that looks as if it had been guarded against that. */
const FORMULA = /^'*\s*[=+\-@]/
const NUMBER = /^-?[\d.]+$/
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`

/** Several names in one cell. One that holds a separator is in quotes. */
export const joinNames = (names: string[]) =>
  names.map((name) => (/[,;，；、"]/.test(name) ? quoted(name) : name)).join(', ')

function written(cell: string) {
  const text = FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell
  return /^"|[\t\n]/.test(text) ? quoted(text) : text
}

export const writeCells = (rows: string[][]) => rows.map((row) => row.map(written).join('\t')).join('\n')

export function readCells(copied: string): string[][] {
  const text = copied.replace(/\r\n?/g, '\n').replace(/\n$/, '')
  const rows: string[][] = [[]]
  const cells = new RegExp(CELL)
  for (let found = cells.exec(text); found; found = found[3] ? cells.exec(text) : null) {
    const cell = found[1]?.replaceAll('""', '"') ?? found[2] ?? ''
    rows.at(-1)?.push(cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)
    if (found[3] === '\n') rows.push([])
  }
  return rows
}
