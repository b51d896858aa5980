import { type CSSProperties, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { cached, useTable } from '@/api/queries'
import type { BoardView, RowGroup } from '@/api/types'
import { useViewOptions } from '@/api/viewOptions'
import { Dot } from '@/ui/Chip'
import { useDropZone } from '@/ui/drag/hooks'
import { Pending } from '@/ui/Page'
import { moveWithSelection } from '../task/taskActions'
import { TreeGrid } from '../views/TreeGrid'
import { useLines } from '../views/useLines'
import { ColumnHeader } from './ColumnHeader'
import { shownColumns } from './columns'
import { moveForDrop } from './drop'
import styles from './Table.module.css'
import { TableRow } from './TableRow'

const HEADER_HEIGHT = 33
const everyGroup = () => true

export function TableView({ view }: { view: BoardView }) {
  const { data, error } = useTable(view.board.id)
  return data ? <Table view={view} groups={data} /> : <Pending error={error} />
}

function Table({ view, groups }: { view: BoardView; groups: RowGroup[] }) {
  const { t } = useTranslation()
  const options = useViewOptions(view.board.id)
  const columns = useMemo(() => shownColumns(options), [options])
  const lists = useMemo(() => new Map(view.columns.map(({ list }) => [list.id, list])), [view])
  const lines = useLines(groups, everyGroup)
  const { area, listRef } = useDropZone(view.board.id, {
    kind: 'row',
    axis: 'y',
    onDrop(id, place) {
      const [card, move] = [cached.card(Number(id)), moveForDrop(lines, place, options.sort !== '')]
      if (card && move) moveWithSelection(card, move)
    },
  })
  return (
    <div className={styles.table} style={{ '--title-width': `${columns[0]?.width}px` } as CSSProperties} {...area}>
      <TreeGrid
        label={t('views.table')}
        lines={lines}
        listRef={listRef}
        minWidth={columns.reduce((sum, { width }) => sum + width, 0)}
        headerHeight={HEADER_HEIGHT}
        header={columns.map((column) => <ColumnHeader key={column.key} boardId={view.board.id} column={column} />)}
        groupName={(id) => (
          <>
            <Dot color={lists.get(id)?.color ?? ''} />
            {lists.get(id)?.name}
          </>
        )}
        row={(line, first) => <TableRow line={line} columns={columns} lists={lists} tabStop={first} />}
      />
    </div>
  )
}
