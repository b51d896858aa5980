import type { Element } from 'hast'
import { toString as textOf } from 'hast-util-to-string'
import { element, find, forEachElement, isElement, isHeading, isList, type Parent } from './tree'

const MAX_COLUMN_SPAN = 100
const TABLE_PART = /^(table|caption|thead|tbody|tfoot|tr|td|th)$/

/** Leaves only tables that Markdown can hold: one header row, no caption and no table inside. */
export function normalizeTables(parent: Parent) {
  for (const child of parent.children) {
    if (!isElement(child)) continue
    if (child.tagName === 'table') normalizeTable(child)
    else normalizeTables(child)
  }
}

function normalizeTable(table: Element) {
  const allRows = rowsOf(table)
  const titles = takeTitleRow(allRows)
  const captions = [...childrenNamed(table, /^caption$/), ...titles].map(asBlock)
  const rows = withoutEmptyRows(allRows)
  table.tagName = 'div'
  table.children = [...captions, ...(isLayout(rows) ? rows.flat().map(asBlock) : [dataTable(rows)])]
}

function rowsOf(table: Element): Element[][] {
  const rows = childrenNamed(table, /^t(head|body|foot)$/).flatMap((section) => childrenNamed(section, /^tr$/))
  return rows.map((row) => childrenNamed(row, /^t[dh]$/))
}

// One cell merged across the top is the table's name. The column names are below it.
function takeTitleRow(rows: Element[][]): Element[] {
  const [first = [], second = []] = rows
  return first.length === 1 && second.length > 1 && !first.some(spansRows) ? (rows.shift() ?? []) : []
}

function withoutEmptyRows(rows: Element[][]): Element[][] {
  // Merged cells count rows, the empty ones too.
  return rows.flat().some(spansRows) ? rows : rows.filter((cells) => cells.some(hasContent))
}

// A frame around content, such as a callout or a page laid out in a table.
function isLayout(rows: Element[][]): boolean {
  const cells = rows.flat()
  if (cells.length <= 1) return true
  const isOneLine = rows.length === 1 || rows.every((row) => row.length === 1)
  return isOneLine && cells.some((cell) => find(cell, isStructure))
}

function dataTable(rows: Element[][]): Element {
  return element(
    'table',
    rows.map((cells, index) =>
      element(
        'tr',
        cells.map((cell) => dataCell(cell, index === 0 ? 'th' : 'td')),
      ),
    ),
  )
}

function dataCell(cell: Element, tagName: string): Element {
  forEachElement(cell, (node) => {
    if (TABLE_PART.test(node.tagName)) node.tagName = 'div'
  })
  const { rowSpan, colSpan, style } = cell.properties
  return element(tagName, cell.children, { rowSpan, colSpan: Math.min(Number(colSpan) || 1, MAX_COLUMN_SPAN), style })
}

function asBlock(cell: Element): Element {
  normalizeTables(cell)
  return { ...cell, tagName: 'div' }
}

function childrenNamed(parent: Element, name: RegExp): Element[] {
  return parent.children.filter(isElement).filter((child) => name.test(child.tagName))
}

function spansRows(cell: Element): boolean {
  return Number(cell.properties.rowSpan) > 1
}

function hasContent(cell: Element): boolean {
  return textOf(cell).trim() !== '' || find(cell, ({ tagName }) => tagName === 'img') !== undefined
}

function isStructure(node: Element): boolean {
  return isHeading(node) || isList(node) || node.tagName === 'table'
}
