import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { type ChangeSet, EditorState, StateEffect, Transaction } from '@codemirror/state'
import { EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view'
import { styleNonce } from '@/lib/nonce'
import { pastedText } from '@/features/paste/pastedText'
import { editText, replaceText, useSelectedLine } from './draft'
import { decorations } from './editorHighlight'
import { loadIfTableOrExport, readClipboard } from './openDocument'

// The state outlives the page, so that Ctrl+Z brings back a document that another one replaced.
let kept = EditorState.create()
/** What the editor holds, without building it afresh for every comparison. */
let shown = ''

export function keepState(state: EditorState) {
  kept = state
}

export function resumeState(wording: { label: string; placeholder: string }): EditorState {
  const extensions = [
    history(),
    keymap.of([...standardKeymap, ...historyKeymap]),
    placeholder(wording.placeholder),
    decorations,
    EditorView.lineWrapping,
    EditorView.cspNonce.of(styleNonce),
    EditorView.contentAttributes.of({ 'aria-label': wording.label, tabindex: '0' }),
    EditorView.updateListener.of(report),
    EditorView.domEventHandlers({ paste: pasteAsMarkdown, drop: leaveFilesToTheApp }),
  ]
  return kept.update({ effects: StateEffect.reconfigure.of(extensions) }).state
}

export function showText(view: EditorView, text: string) {
  if (text === shown) return
  shown = text
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: 0 },
    scrollIntoView: true,
  })
}

/** Tells the draft what the user did in the editor. */
function report({ state, startState: { doc: before }, changes, docChanged, transactions }: ViewUpdate) {
  if (!transactions.some((transaction) => transaction.annotation(Transaction.userEvent))) return
  if (docChanged) {
    shown = state.doc.toString()
    if (replaces(changes, 0, before.length)) replaceText(shown)
    else {
      // A line is followed by its end, so that what is typed before it can become a line of its own.
      editText(shown, (number) => {
        const { from, to } = before.line(Math.min(number, before.lines))
        return replaces(changes, from, to) ? 0 : state.doc.lineAt(changes.mapPos(to, -1)).number
      })
    }
  }
  useSelectedLine.setState({ line: state.doc.lineAt(state.selection.main.head).number, by: 'source' })
}

function replaces(changes: ChangeSet, from: number, to: number): boolean {
  let covered = false
  changes.iterChangedRanges((start, end) => {
    covered ||= start <= from && end >= to && end > start
  })
  return covered
}

function pasteAsMarkdown(event: ClipboardEvent, view: EditorView) {
  const clipboard = readClipboard(event.clipboardData)
  const { from, to } = view.state.selection.main
  const replacesAll = to - from === view.state.doc.length
  if (!clipboard.html && !replacesAll) return false
  async function paste() {
    if (replacesAll && (await loadIfTableOrExport(clipboard.plain))) return
    const text = await pastedText(clipboard)
    const atTop = replacesAll ? { selection: { anchor: 0 } } : {} // A whole document is read from its start.
    view.dispatch(view.state.replaceSelection(text), { ...atTop, userEvent: 'input.paste', scrollIntoView: true })
  }
  paste()
  return true
}

// The editor would insert a file's bytes itself, with no check of what they are.
const leaveFilesToTheApp = ({ dataTransfer }: DragEvent) =>
  dataTransfer !== null && (dataTransfer.files.length > 0 || dataTransfer.getData('text/uri-list').startsWith('file:'))
