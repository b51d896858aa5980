import { Plus } from 'lucide-react'
import { useEffect, useMemo, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { BoardView } from '@/api/types'
import { changeViewOptions, useViewOptions } from '@/api/viewOptions'
import { IconButton } from '@/ui/Button'
import { useDropZone } from '@/ui/drag/hooks'
import { Select } from '@/ui/Select'
import { CardLinks } from '../relations/CardLinks'
import { useShownTasks } from '../task/peers'
import { Column } from './Column'
import styles from './Kanban.module.css'
import { LaneHeaders, Lanes } from './Lanes'
import { inLane } from './layout'
import { createList, moveList } from './listActions'

export function Kanban({ view }: { view: BoardView }) {
  const { t } = useTranslation()
  const boardId = view.board.id
  const { area, listRef } = useDropZone(boardId, {
    kind: 'list',
    axis: 'x',
    onDrop: (id, place) => moveList(boardId, id, place),
  })
  const hasLanes = view.lanes.length > 0
  useShownTasks(useMemo(() => inColumnOrder(view), [view]))
  const addButton = useRef<HTMLButtonElement>(null)
  const lists = useRef(view.columns.length)
  useEffect(() => {
    if (view.columns.length > lists.current) addButton.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' })
    lists.current = view.columns.length
  }, [view.columns.length])
  return (
    <div className={styles.kanban}>
      <div className={styles.scroller} {...area}>
        <div ref={listRef} className={styles.content}>
          <div className={hasLanes ? styles.headers : styles.columns}>
            {hasLanes ? (
              <LaneHeaders view={view} />
            ) : (
              view.columns.map((column) => <Column key={column.list.id} column={column} />)
            )}
            <IconButton
              ref={addButton}
              className={styles.addList}
              icon={Plus}
              label={t('list.new')}
              onClick={() => createList(boardId)}
            />
          </div>
          {hasLanes && <Lanes view={view} />}
        </div>
      </div>
      <CardLinks view={view} />
    </div>
  )
}

function inColumnOrder(view: BoardView): number[] {
  const lanes = view.lanes.length > 0 ? view.lanes.map((lane) => inLane(view, lane)) : [view]
  return view.columns.flatMap((_, index) => lanes.flatMap(({ columns }) => columns[index]?.cards ?? []))
}

export function KanbanTools({ boardId }: { boardId: string }) {
  const { t } = useTranslation()
  const { cards, lanes } = useViewOptions(boardId)
  return (
    <>
      <Select
        named
        label={t('board.cards')}
        value={cards}
        onChange={(chosen) =>
          changeViewOptions(boardId, { cards: chosen, lanes: chosen === 'top' && lanes === 'parent' ? 'none' : lanes })
        }
        options={(['top', 'second', 'leaves'] as const).map((value) => ({ value, label: t(`board.levels.${value}`) }))}
      />
      <Select
        named
        label={t('board.lanes')}
        value={lanes}
        // Top-level cards have no parents to make lanes of.
        onChange={(chosen) =>
          changeViewOptions(boardId, {
            lanes: chosen,
            cards: chosen === 'parent' && cards === 'top' ? 'second' : cards,
          })
        }
        options={(['none', 'parent', 'priority', 'label'] as const).map((value) => ({
          value,
          label: t(`board.lanesBy.${value}`),
        }))}
      />
    </>
  )
}
