import i18next from 'i18next'
import { create } from 'zustand'
import { host, writesEnded } from '@/api/client'
import type { Card } from '@/api/types'
import { readCells, writeCells } from '@/lib/cells'
import { isTextField } from '@/lib/keyboard'
import { showProblem, showToast } from '@/ui/toast'
import { cardOf } from '@/state/focus'
import { selected, targetsOf } from '@/state/selection'
import { shownTasks } from '@/state/shownTasks'
import { offerToPushDependents } from '@/features/schedule/changeDates'
import { mutate } from '@/features/undo/mutate'
import type { TableColumn } from './columns'

/** The columns of the table on screen. */
export const useShownColumns = create<TableColumn[]>(() => [])

export function focusedColumn() {
  const key = document.activeElement?.getAttribute('data-cell')
  return useShownColumns.getState().find((column) => column.key === key)
}

export const isOnEditableCell = () => focusedColumn()?.edit !== undefined

/** Returns nothing at the end of the row. */
export function focusAcross(step: -1 | 1) {
  const focused = document.activeElement
  const cells = [...(focused?.closest('[data-task-row]')?.querySelectorAll<HTMLElement>('[data-cell]') ?? [])]
  const next = cells[cells.findIndex((cell) => cell.isSameNode(focused)) + step]
  next?.focus({ preventScroll: true })
  next?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  return next
}

/** A field goes by its name, so that tasks on several boards each get their own board's. */
const sentAs = ({ key, name }: TableColumn) => (key.startsWith('field:') ? `field:${name}` : key)

/** Stores texts in one undo step. A change of one task is under the user's eyes, and needs no toast. */
async function store(columns: TableColumn[], rows: { number: number; texts: string[] }[]) {
  const result = await mutate('SetCells', { columns: columns.map(sentAs), rows }, { quiet: rows.length === 1 })
  const numbers = rows.map(({ number }) => number)
  if (columns.some(({ key }) => key === 'start' || key === 'due')) offerToPushDependents(result?.step, numbers, true)
}

export const fill = (column: TableColumn, numbers: number[], text: string) =>
  store(
    [column],
    numbers.map((number) => ({ number, texts: [text] })),
  )

/** They are read afresh, as rows out of sight are not loaded, and one may have just been typed in. */
async function cardsOf(numbers: number[]) {
  await writesEnded()
  const cards = new Map((await host.call('GetCards', { numbers })).map((card) => [card.number, card]))
  return numbers.flatMap((number) => cards.get(number) ?? [])
}

const refuse = (message: string) => showToast({ message, problem: true })

/** The first selected row fills the others. With no selection, the cell takes the value of the one above. */
export async function fillDown({ number }: Card) {
  const [column, targets, shown] = [focusedColumn(), targetsOf(number), shownTasks()]
  const [source, ...others] = targets.length > 1 ? targets : [shown[shown.indexOf(number) - 1] ?? 0, number]
  const [card] = await cardsOf([source ?? 0]).catch((error) => [void showProblem(error)])
  if (!column || !card) return
  if (column.sumsUp?.(card)) refuse(i18next.t('table.onlySum', { number: card.number }))
  else fill(column, others, column.text(card))
}

/** Copies the selected rows. With no selection it copies the cell or, on a title, its row. */
export async function copyCells({ number }: Card) {
  const column = focusedColumn()
  const numbers = selected().length > 0 ? selected() : [number]
  const isOneCell = selected().length === 0 && column && column.key !== 'title'
  const columns = isOneCell ? [column] : useShownColumns.getState()
  try {
    const cards = await cardsOf(numbers)
    await host.copyText(writeCells(cards.map((card) => columns.map(({ text }) => text(card)))))
    if (!isOneCell) showToast({ message: i18next.t('table.copied', { count: cards.length }) })
  } catch (error) {
    showProblem(error)
  }
}

/** Fills the selected rows, or else those from the focused one down, and the columns from the focused one on. */
export function pasteCells(event: ClipboardEvent) {
  const [card, first] = [cardOf(document.activeElement, 'data-task-row'), focusedColumn()]
  const text = event.clipboardData?.getData('text/plain')
  if (!card || !first?.edit || !text || isTextField(event.target)) return
  event.preventDefault()
  event.stopImmediatePropagation()
  const [cells, targets, shown, all] = [
    readCells(text),
    targetsOf(card.number),
    shownTasks(),
    useShownColumns.getState(),
  ]
  const numbers = targets.length > 1 ? targets : shown.slice(shown.indexOf(card.number)).slice(0, cells.length)
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0)
  const columns = all.slice(all.indexOf(first)).slice(0, width)
  if (cells.length > 1 && cells.length !== numbers.length)
    return refuse(i18next.t('table.otherRows', { pasted: cells.length, count: numbers.length }))
  if (width > columns.length) return refuse(i18next.t('table.otherColumns', { pasted: width, count: columns.length }))
  const textsOf = (row: string[] = []) => columns.flatMap(({ edit }, index) => (edit ? (row[index] ?? '') : []))
  store(
    columns.filter(({ edit }) => edit),
    numbers.map((number, index) => ({ number, texts: textsOf(cells[index] ?? cells[0]) })),
  )
}
