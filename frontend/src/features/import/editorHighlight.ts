import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import styles from './SourceEditor.module.css'

type Lines = readonly [first: number, last: number]

const setSelected = StateEffect.define<Lines>()
const selected = StateField.define<Lines>({
  create: () => [0, 0],
  update: (lines, transaction) => transaction.effects.find((effect) => effect.is(setSelected))?.value ?? lines,
})

const HEADING = /^#{1,6}\s/
const headingLine = Decoration.line({ class: styles.heading })
const selectedLine = Decoration.line({ attributes: { 'data-selected': 'true' } })

function decorate({ state, viewport }: EditorView) {
  const [first, last] = state.field(selected)
  const marks = []
  for (let number = state.doc.lineAt(viewport.from).number; number <= state.doc.lineAt(viewport.to).number; number++) {
    const { from, text } = state.doc.line(number)
    if (HEADING.test(text)) marks.push(headingLine.range(from))
    if (number >= first && number <= last) marks.push(selectedLine.range(from))
  }
  return Decoration.set(marks)
}

export const decorations = [selected, EditorView.decorations.of(decorate)]

/** Tints the source of the selected row. */
export function highlight(view: EditorView, first: number, last: number, scroll: boolean) {
  const effects: StateEffect<unknown>[] = [setSelected.of([first, last])]
  if (scroll && first >= 1 && first <= view.state.doc.lines) {
    effects.push(EditorView.scrollIntoView(view.state.doc.line(first).from, { yMargin: 120 }))
  }
  view.dispatch({ effects })
}
