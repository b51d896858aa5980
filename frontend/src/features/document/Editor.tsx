import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { EditorView, keymap } from '@codemirror/view'
import { useEffect, useRef } from 'react'
import type { Source } from '@/api/types'
import { styleNonce } from '@/lib/nonce'
import { useTranslation } from '@/locales'
import { decorations } from '@/features/import/editorHighlight'
import styles from '@/features/import/SourceEditor.module.css'
import { changeEdit, reviewEdit, useEdits } from './editing'

/** The document's own text, where the rendered one was. */
export default function Editor({ source }: { source: Source }) {
  const { t } = useTranslation()
  const holder = useRef<HTMLDivElement>(null)
  const latest = useRef(source)
  latest.current = source
  const { id } = source
  useEffect(() => {
    const { text = '', line = 1 } = useEdits.getState()[id] ?? {}
    const save = () => Boolean(reviewEdit(latest.current))
    const view = new EditorView({
      doc: text,
      parent: holder.current ?? undefined,
      extensions: [
        history(),
        keymap.of([{ key: 'Mod-Enter', run: save }, { key: 'Mod-s', run: save }, ...standardKeymap, ...historyKeymap]),
        decorations,
        EditorView.lineWrapping,
        EditorView.cspNonce.of(styleNonce),
        EditorView.contentAttributes.of({ 'aria-label': t('document.text'), tabindex: '0' }),
        EditorView.updateListener.of(
          ({ docChanged, state: { doc, selection } }) =>
            docChanged && changeEdit(id, doc.toString(), doc.lineAt(selection.main.head).number),
        ),
      ],
    })
    const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines))
    view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'start', yMargin: 60 }) })
    view.focus()
    return () => view.destroy()
  }, [id, t])
  return <div ref={holder} className={styles.editor} />
}
