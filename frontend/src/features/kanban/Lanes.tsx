import { useMemo } from 'react'
import { cached } from '@/api/queries'
import type { Column, Kanban, Lane } from '@/api/types'
import { useTranslation } from '@/locales'
import { useDragItem, useDropZone } from '@/ui/drag/items'
import { VirtualRows } from '@/ui/VirtualRows'
import { useView } from '@/state/currentView'
import { useRequestedTask } from '@/state/focus'
import { Sums, TotalWork } from '@/features/fields/Sums'
import { inLane } from '@/features/task/kanbanLayout'
import { moveCard } from '@/features/task/moveCard'
import { GroupName } from '@/features/views/GroupName'
import { GroupToggle } from '@/features/views/GroupToggle'
import { toggleCollapsed, useCollapsed } from '@/features/views/useLines'
import { Card } from './Card'
import { ColumnHeader } from './Column'
import columnStyles from './Column.module.css'
import styles from './Lanes.module.css'

/** A lane's heading, or one row across its columns. Rows, not columns, are virtual, so all lanes scroll together. */
interface Slice {
  lane: Lane
  columns: Column[]
  row?: number
}

const ROW_HEIGHT = 62
const keyOf = ({ lane, row }: Slice) => `${lane.value}/${row}`
const collapseKey = (lane: Lane) => `lane:${lane.value}`

export function Lanes({ view }: { view: Kanban }) {
  const { t } = useTranslation()
  const collapsed = useCollapsed()
  const by = useView(({ settings }) => settings.lanes)
  const slices = useMemo(
    () =>
      view.lanes.flatMap((lane): Slice[] => {
        const { columns } = inLane(view, lane)
        const length = collapsed.has(collapseKey(lane)) ? 0 : Math.max(1, ...columns.map(({ cards }) => cards.length))
        return [{ lane, columns }, ...Array.from({ length }, (_, row) => ({ lane, columns, row }))]
      }),
    [view, collapsed],
  )
  const wanted = useRequestedTask()
  const reveal = useMemo(
    () =>
      wanted && {
        index: slices.findIndex(({ columns, row = -1 }) => columns.some(({ cards }) => cards[row] === wanted.number)),
      },
    [wanted, slices],
  )
  return (
    <VirtualRows
      className={styles.lanes}
      label={t('board.lanes')}
      items={slices}
      keyOf={keyOf}
      rowHeight={ROW_HEIGHT}
      reveal={reveal}
    >
      {({ lane, columns, row }) =>
        row === undefined ? (
          <div className={styles.heading}>
            <GroupToggle
              open={!collapsed.has(collapseKey(lane))}
              count={lane.cards.length}
              onClick={() => toggleCollapsed(collapseKey(lane))}
            >
              <GroupName by={by} value={lane.value} />
            </GroupToggle>
            <TotalWork minutes={lane.work} />
            <Sums sums={lane.sums} withSubtasks />
          </div>
        ) : (
          <div className={styles.slice}>
            {columns.map((column) => (
              <Cell key={column.list.id} column={column} lane={lane.value} row={row} />
            ))}
          </div>
        )
      }
    </VirtualRows>
  )
}

function Cell({ column: { list, cards }, lane, row }: { column: Column; lane: string; row: number }) {
  const { area, listRef } = useDropZone(`${list.id}/${lane}/${row}`, {
    kind: 'card',
    axis: 'y',
    onDrop(id, place) {
      const card = cached.card(Number(id))
      if (card) moveCard(card, list, place, lane)
    },
  })
  const number = cards[row]
  return (
    <div className={columnStyles.slot} data-testid={`${list.name}/${lane}`} {...area}>
      <div className={styles.cell} data-first={row === 0}>
        <div ref={listRef}>{number !== undefined && <Card key={number} number={number} tabStop={row === 0} />}</div>
      </div>
    </div>
  )
}

export const LaneHeaders = ({ view }: { view: Kanban }) =>
  view.columns.map((column) => <LaneHeader key={column.list.id} column={column} />)

function LaneHeader({ column }: { column: Column }) {
  const { item, handle } = useDragItem('list', column.list.id)
  return (
    <div className={columnStyles.slot}>
      <div className={styles.header} {...item}>
        <ColumnHeader column={column} handle={handle} />
      </div>
    </div>
  )
}
