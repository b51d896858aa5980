import { EditorView } from '@codemirror/view'
import { useEffect, useRef, useState } from 'react'
import type { PreviewRow } from '@/api/types'
import { useTranslation } from '@/locales'
import { rowIndexAt } from './choices'
import { useImportDraft, useSelectedLine } from './draft'
import { highlight } from './editorHighlight'
import { keepState, resumeState, showText } from './editorState'
import styles from './SourceEditor.module.css'

/** The document's text. CodeMirror renders only the lines in view, so typing stays quick in a long one. */
export function SourceEditor({ rows = [] }: { rows?: PreviewRow[] }) {
  const { t } = useTranslation()
  const holder = useRef<HTMLDivElement>(null)
  const [view, setView] = useState<EditorView>()

  useEffect(() => {
    const state = resumeState({ label: t('import.source'), placeholder: t('import.placeholder') })
    const created = new EditorView({ state, parent: holder.current ?? undefined })
    showText(created, useImportDraft.getState().text)
    const unsubscribe = useImportDraft.subscribe(({ text }) => showText(created, text))
    created.focus()
    setView(created)
    return () => {
      unsubscribe()
      keepState(created.state)
      created.destroy()
    }
  }, [t])

  const { line, by } = useSelectedLine()
  const row = rows[rowIndexAt(rows, line)]
  const [first, last] = row && line <= row.endLine ? [row.line, row.endLine] : by === 'preview' ? [line, line] : [0, 0]
  useEffect(() => view && highlight(view, first, last, by === 'preview'), [view, first, last, by])

  return <div ref={holder} className={styles.editor} />
}
