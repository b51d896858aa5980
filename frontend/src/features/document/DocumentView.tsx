import { useQuery } from '@tanstack/react-query'
import { FileQuestion } from 'lucide-react'
import { lazy, Suspense, useEffect, useMemo } from 'react'
import type { DocumentLayout } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Notice, Pending } from '@/ui/Page'
import { VirtualRows } from '@/ui/VirtualRows'
import { useView } from '@/state/currentView'
import { useShownTasks } from '@/state/shownTasks'
import { openImport } from '@/features/import/openDocument'
import { ViewResult } from '@/features/views/ViewResult'
import { Comparison } from './Comparison'
import styles from './Document.module.css'
import { useEdits } from './editing'
import { layoutQuery } from './layout'
import { Outline } from './Outline'
import { useFirstMatch, usePlace } from './place'
import { Row } from './Row'
import { nameOf, type Shown, useShown, useShownDocument } from './reading'

const Editor = lazy(() => import('./Editor'))

const ROW_HEIGHT = 34

export function DocumentView() {
  const { t } = useTranslation()
  const { all, shown, error } = useShownDocument()
  const board = useView((view) => view.board?.id)
  const editing = useEdits((edits) => edits[shown?.source.id ?? ''] !== undefined)
  if (!all) return <Pending error={error} />
  if (!shown) {
    return (
      <Notice icon={FileQuestion} title={t('document.none')} text={t('document.noneHint')}>
        <Button onClick={() => openImport(board ?? '')}>{t('commands.import')}</Button>
      </Notice>
    )
  }
  if (editing) {
    return (
      <Suspense fallback={<Pending />}>
        <Editor key={shown.source.id} source={shown.source} />
      </Suspense>
    )
  }
  return shown.against ? (
    <Comparison shown={shown} against={shown.against} />
  ) : (
    <Reader key={shown.source.id} shown={shown} />
  )
}

function Reader({ shown }: { shown: Shown }) {
  const answer = useQuery(
    layoutQuery(
      shown,
      useView(({ query }) => query.filter),
    ),
  )
  const digest = answer.data?.digest
  useEffect(() => {
    useShown.setState({ shown, digest })
    return () => useShown.setState({}, true)
  }, [shown, digest])
  return (
    <ViewResult to={answer} evenEmpty>
      {(layout) => <Pages shown={shown} layout={layout} />}
    </ViewResult>
  )
}

function Pages({ shown, layout }: { shown: Shown; layout: DocumentLayout }) {
  const { blocks, tasks, digest } = layout
  const dimmed = useMemo(() => new Set(layout.dimmed), [layout.dimmed])
  // The arrow keys go from match to match.
  useShownTasks(useMemo(() => tasks.filter((task, row) => task !== 0 && !dimmed.has(row)), [tasks, dimmed]))
  const keys = useMemo(() => tasks.map((task, row) => task || -1 - (blocks[row] ?? 0)), [tasks, blocks])
  const { reveal, listRef, goTo } = usePlace(layout)
  useFirstMatch(layout, goTo)
  const version = shown.newest ? undefined : shown.version
  return (
    <div className={styles.view}>
      <Outline
        board={shown.source.boardId}
        sections={layout.sections}
        tasks={tasks}
        goTo={(index) => goTo({ index, atTop: true })}
      />
      <VirtualRows
        className={styles.pages}
        label={nameOf(shown.source)}
        items={keys}
        keyOf={Number}
        rowHeight={ROW_HEIGHT}
        reveal={reveal}
        listRef={listRef}
        focusable
      >
        {(_, row) => (
          <Row
            source={shown.source}
            version={version}
            digest={digest}
            index={blocks[row] ?? -1}
            task={tasks[row] ?? 0}
            dimmed={dimmed.has(row)}
          />
        )}
      </VirtualRows>
    </div>
  )
}
