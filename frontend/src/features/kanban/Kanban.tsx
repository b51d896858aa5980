import { Plus } from 'lucide-react'
import { useEffect, useMemo, useRef } from 'react'
import type { Kanban } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { useDropZone } from '@/ui/drag/items'
import { useView } from '@/state/currentView'
import { useShownTasks } from '@/state/shownTasks'
import { viewQueries } from '@/state/viewQueries'
import { CardLinks } from '@/features/relations/CardLinks'
import { inLane } from '@/features/task/kanbanLayout'
import { ViewResult } from '@/features/views/ViewResult'
import { Column } from './Column'
import styles from './Kanban.module.css'
import { LaneHeaders, Lanes } from './Lanes'
import { createList, moveList } from './listActions'

export function KanbanView() {
  return <ViewResult to={viewQueries.board.useResult()}>{(view) => <Columns view={view} />}</ViewResult>
}

function Columns({ view }: { view: Kanban }) {
  const { t } = useTranslation()
  const boardId = useView(({ board }) => board?.id)
  const { area, listRef } = useDropZone('lists', {
    kind: 'list',
    axis: 'x',
    onDrop: moveList,
  })
  const hasLanes = view.lanes.length > 0
  useShownTasks(useMemo(() => inColumnOrder(view), [view]))
  const columns = useRef<HTMLDivElement>(null)
  const before = useRef(view.columns)
  useEffect(() => {
    const added = view.columns.findIndex(({ list }) => !before.current.some((column) => column.list.id === list.id))
    columns.current?.children[added]?.scrollIntoView({ inline: 'nearest', block: 'nearest' })
    before.current = view.columns
  }, [view.columns])
  return (
    <div className={styles.kanban}>
      <div className={styles.scroller} {...area}>
        <div ref={listRef} className={styles.content}>
          <div ref={columns} className={hasLanes ? styles.headers : styles.columns}>
            {hasLanes ? (
              <LaneHeaders view={view} />
            ) : (
              view.columns.map((column) => <Column key={column.list.id} column={column} />)
            )}
            {boardId && (
              <IconButton
                className={styles.addList}
                icon={Plus}
                label={t('list.new')}
                onClick={() => createList(boardId)}
              />
            )}
          </div>
          {hasLanes && <Lanes view={view} />}
        </div>
      </div>
      <CardLinks view={view} />
    </div>
  )
}

function inColumnOrder(view: Kanban): number[] {
  const lanes = view.lanes.length > 0 ? view.lanes.map((lane) => inLane(view, lane)) : [view]
  return view.columns.flatMap((_, index) => lanes.flatMap(({ columns }) => columns[index]?.cards ?? []))
}
