import { type CSSProperties, useMemo } from 'react'
import { cached } from '@/api/queries'
import type { RowGroup } from '@/api/types'
import { useSize } from '@/lib/useSize'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { useDropZone } from '@/ui/drag/items'
import { useView } from '@/state/currentView'
import { viewQueries } from '@/state/viewQueries'
import { Sums, TotalWork } from '@/features/fields/Sums'
import { moveCard } from '@/features/task/moveCard'
import { moveWithSelection } from '@/features/task/taskActions'
import { TreeGrid } from '@/features/views/TreeGrid'
import { useLines } from '@/features/views/useLines'
import { ViewResult } from '@/features/views/ViewResult'
import { ColumnHeader } from './ColumnHeader'
import { allColumns, shownColumns, withTitleFilling } from './columns'
import { moveForDrop } from './drop'
import styles from './Table.module.css'
import { TableRow } from './TableRow'

const HEADER_HEIGHT = 33
const everyGroup = () => true

export function TableView() {
  const answer = viewQueries.table.useResult()
  return <ViewResult to={answer}>{({ groups }) => <Table groups={groups} />}</ViewResult>
}

const Totals = ({ group }: { group?: RowGroup }) => (
  <>
    <TotalWork minutes={group?.work} />
    <Sums sums={group?.sums} />
  </>
)

function Table({ groups }: { groups: RowGroup[] }) {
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
  const columns = useMemo(
    () =>
      withTitleFilling(
        room,
        shownColumns(allColumns({ fields, people, milestones }, spans), hiddenColumns, columnWidths),
        columnWidths,
      ),
    [room, fields, people, milestones, spans, hiddenColumns, columnWidths],
  )
  const lists = useMemo(() => new Map(view.lists.map((list) => [list.id, list])), [view.lists])
  const lines = useLines(groups, everyGroup)
  const { area, listRef } = useDropZone('table', {
    kind: 'row',
    axis: 'y',
    onDrop(id, place) {
      const [card, move] = [cached.card(Number(id)), moveForDrop(lines, Number(id), place, !view.ordered)]
      const list = lists.get(move?.list ?? '')
      if (card && list && move?.parent === undefined) moveCard(card, list)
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
        groupName={(id) => (
          <>
            <Dot color={lists.get(id)?.color ?? ''} />
            {lists.get(id)?.name}
          </>
        )}
        groupNote={(id) => <Totals group={groups.find(({ key }) => key === id)} />}
        row={(line, first) => <TableRow line={line} columns={columns} lists={lists} tabStop={first} />}
      />
    </div>
  )
}
