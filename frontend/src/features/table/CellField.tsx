import type { FormEvent, KeyboardEvent } from 'react'
import { create } from 'zustand'
import type { Card } from '@/api/types'
import { focusTask } from '@/state/focus'
import { targetsOf } from '@/state/selection'
import { shownTasks } from '@/state/shownTasks'
import { fill, focusAcross } from './cells'
import type { TableColumn } from './columns'
import styles from './Table.module.css'

interface Typing {
  number: number
  column: TableColumn
  text: string
  choices: string[]
  /** Something has been typed, so there is something to store. */
  changed: boolean
}

/** The cell that is being typed in. Its text is kept here, as its row can be scrolled away. */
export const useTyping = create<{ cell?: Typing }>(() => ({}))

/** Starts with a typed character or, without one, with the cell's own text. */
export function startTyping(card: Card, column: TableColumn, typed?: string) {
  const [text, choices] = [typed ?? column.text(card), column.choices?.(card) ?? []]
  finishTyping()
  useTyping.setState({ cell: { number: card.number, column, text, choices, changed: typed !== undefined } })
}

export function finishTyping() {
  const { cell } = useTyping.getState()
  useTyping.setState({ cell: undefined })
  if (cell?.changed) fill(cell.column, targetsOf(cell.number), cell.text)
}

/** Whether a key press would put a character in a text field. Space opens a cell's picker, and the other two belong to the page. */
export const isCharacter = (event: KeyboardEvent) =>
  [...event.key].length === 1 &&
  !' /?'.includes(event.key) &&
  !event.metaKey &&
  (!event.ctrlKey || event.getModifierState('AltGraph'))

/** As in a spreadsheet, the rest of a known value appears selected, so that the next key replaces it. */
function complete(field: HTMLInputElement, choices: string[]) {
  const typed = field.value.toLowerCase()
  const matches = choices.filter((choice) => choice.toLowerCase().startsWith(typed))
  const match = matches.find(({ length }) => length === typed.length) ?? matches[0]
  if (!match || field.selectionStart !== typed.length) return
  field.value += match.slice(typed.length)
  field.setSelectionRange(typed.length, match.length)
}

const BARE_NUMBER = /^\d+(\.\d+)?$/
const STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1, Tab: 0, Escape: 0 }

function keep(field: HTMLInputElement, completing: boolean) {
  const { cell } = useTyping.getState()
  if (!cell) return
  const { unit } = cell.column
  if (completing) complete(field, unit && BARE_NUMBER.test(field.value) ? [field.value + unit] : cell.choices)
  useTyping.setState({ cell: { ...cell, text: field.value, changed: true } })
}

function takeFocus(field: HTMLInputElement | null) {
  const { cell } = useTyping.getState()
  if (!field || !cell) return
  field.value = cell.text
  field.focus()
  if (cell.changed) keep(field, cell.text !== '')
  else field.select()
}

const onInput = ({ currentTarget, nativeEvent }: FormEvent<HTMLInputElement>) =>
  keep(currentTarget, nativeEvent instanceof InputEvent && nativeEvent.inputType === 'insertText')

export function CellField({ card, column }: { card: Card; column: TableColumn }) {
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, shiftKey } = event
    const step = STEPS[key]
    if (step === undefined) return
    event.preventDefault()
    if (key === 'Escape') useTyping.setState({ cell: undefined })
    const shown = shownTasks()
    if (key !== 'Tab' || !focusAcross(shiftKey ? -1 : 1))
      focusTask(shown[shown.indexOf(card.number) + (shiftKey && key === 'Enter' ? -1 : step)] ?? card.number)
    finishTyping()
  }

  return (
    <input
      ref={takeFocus}
      className={styles.cellField}
      data-cell={column.key}
      aria-label={column.name}
      autoComplete="off"
      spellCheck={false}
      onInput={onInput}
      onKeyDown={onKeyDown}
      onBlur={() => document.hasFocus() && useTyping.getState().cell?.number === card.number && finishTyping()}
    />
  )
}
