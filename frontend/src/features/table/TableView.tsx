import { type CSSProperties, useEffect, useMemo } from 'react'
import { cached } from '@/api/queries'
import type { RowGroup } from '@/api/types'
import { useSize } from '@/lib/useSize'
import { useTranslation } from '@/locales'
import { useDropZone } from '@/ui/drag/items'
import { useView } from '@/state/currentView'
import { targetsOf } from '@/state/selection'
import { viewQueries } from '@/state/viewQueries'
import { StateIcon } from '@/features/badges/icons'
import { Sums, TotalWork } from '@/features/fields/Sums'
import { joiningGroup, moveCard } from '@/features/task/moveCard'
import { editTasks, moveWithSelection } from '@/features/task/taskActions'
import { GroupName } from '@/features/views/GroupName'
import { TreeGrid } from '@/features/views/TreeGrid'
import { lineOf, useLines } from '@/features/views/useLines'
import { ViewResult } from '@/features/views/ViewResult'
import { finishTyping } from './CellField'
import { ColumnHeader } from './ColumnHeader'
import { pasteCells, useShownColumns } from './cells'
import { allColumns } from './columns'
import { moveForDrop } from './drop'
import styles from './Table.module.css'
import { TableRow } from './TableRow'
import { sized } from './widths'

const HEADER_HEIGHT = 33
const everyGroup = () => true

export function TableView() {
  const answer = viewQueries.table.useResult()
  return <ViewResult to={answer}>{({ groups, filled }) => <Table groups={groups} filled={filled} />}</ViewResult>
}

const Totals = ({ group }: { group?: RowGroup }) => (
  <>
    <TotalWork minutes={group?.work} />
    <Sums sums={group?.sums} />
  </>
)

function Table({ groups, filled }: { groups: RowGroup[]; filled: string[] }) {
  const { t } = useTranslation()
  const view = useView()
  const {
    fields,
    people,
    milestones,
    settings: { hiddenColumns, columnWidths },
  } = view
  const spans = !view.board
  const [{ width: room }, tableRef] = useSize()
  const columns = useMemo(() => {
    const shown = allColumns({ fields, people, milestones }, spans).filter(({ key }) => !hiddenColumns.includes(key))
    return sized(shown, { width: room, filled, fields, chosen: columnWidths })
  }, [room, filled, fields, people, milestones, spans, hiddenColumns, columnWidths])
  useEffect(() => useShownColumns.setState(columns, true), [columns])
  useEffect(() => {
    // This comes before the listeners that take a paste for a document or a file.
    window.addEventListener('paste', pasteCells, { capture: true })
    return () => {
      window.removeEventListener('paste', pasteCells, { capture: true })
      useShownColumns.setState([], true)
      finishTyping()
    }
  }, [])
  const lists = useMemo(() => new Map(view.lists.map((list) => [list.id, list])), [view.lists])
  const lines = useLines(groups, everyGroup)
  const { area, listRef } = useDropZone('table', {
    kind: 'row',
    axis: 'y',
    onDrop(id, place) {
      const [card, move] = [cached.card(Number(id)), moveForDrop(lines, Number(id), place, !view.ordered)]
      const list = lists.get(move?.list ?? '')
      const left = lineOf(Number(id))?.group ?? ''
      if (card && view.group && move?.list !== undefined) {
        if (move.list !== left) editTasks(targetsOf(card.number), joiningGroup(view.group, move.list, [left]))
      } else if (card && list && move?.parent === undefined) moveCard(card, list)
      else if (card && move) moveWithSelection(card, move)
    },
  })
  return (
    <div
      ref={tableRef}
      className={styles.table}
      style={{ '--title-width': `${columns[0]?.width}px` } as CSSProperties}
      {...area}
    >
      <TreeGrid
        label={t('views.table')}
        lines={lines}
        listRef={listRef}
        minWidth={columns.reduce((sum, { width }) => sum + width, 0)}
        headerHeight={HEADER_HEIGHT}
        header={columns.map((column) => <ColumnHeader key={column.key} column={column} />)}
        groupName={(id) => {
          const list = lists.get(id)
          if (!list) return <GroupName by={view.group} value={id} />
          return (
            <>
              <StateIcon kind={list.kind} color={list.color} />
              {list.name}
            </>
          )
        }}
        groupNote={(id) => <Totals group={groups.find(({ key }) => key === id)} />}
        row={(line, first) => <TableRow line={line} columns={columns} lists={lists} tabStop={first} />}
      />
    </div>
  )
}
