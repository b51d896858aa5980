import { useQuery } from '@tanstack/react-query'
import { CalendarCheck } from 'lucide-react'
import { memo, useMemo } from 'react'
import { useCard, useWorkspace } from '@/api/queries'
import type { Card, ResultOf, RowGroup } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { Bar, Notice, Panes, Pending } from '@/ui/Page'
import { targetsOf } from '@/state/selection'
import { agendaQuery } from '@/state/viewQueries'
import { Blocked, DueDate, Labels, ParentName, Priority } from '@/features/badges/badges'
import { calendarCommands } from '@/features/calendar/calendarCommands'
import { TaskPanel } from '@/features/panel/TaskPanel'
import { RepeatMark } from '@/features/repeat/RepeatMark'
import { BulkBar } from '@/features/selection/BulkBar'
import { editDate } from '@/features/task/editInPlace'
import { StateBox } from '@/features/task/StateBox'
import { useTaskRow } from '@/features/task/useTaskRow'
import type { TaskLine } from '@/features/views/lines'
import { GridCell, GridRow, TreeGrid } from '@/features/views/TreeGrid'
import { useLines } from '@/features/views/useLines'
import styles from './AgendaPage.module.css'

const GROUPS = ['overdue', 'today', 'week', 'later', 'undated'] as const
const hasRows = ({ rows }: RowGroup) => rows.length > 0

/** The open tasks of every board, by when they are due. */
export function AgendaPage() {
  const { t } = useTranslation()
  const { boards } = useWorkspace()
  const { data, error } = useQuery(agendaQuery)
  return (
    <>
      <Bar className={styles.bar}>
        <h1>{t('agenda.title')}</h1>
        <span className="soft clip">{t('agenda.hint')}</span>
        <BulkBar boards={boards} />
      </Bar>
      <Panes>
        {data ? <Agenda agenda={data} /> : <Pending error={error} />}
        <TaskPanel boards={boards} />
      </Panes>
    </>
  )
}

function Agenda({ agenda }: { agenda: ResultOf<'GetAgendaNumbers'> }) {
  const { t } = useTranslation()
  const groups = useMemo(
    () => agenda.map(({ key, numbers }) => ({ key, rows: numbers.map((number) => ({ number })) })),
    [agenda],
  )
  const lines = useLines(groups, hasRows)
  if (lines.length === 0) return <Notice icon={CalendarCheck} title={t('agenda.empty')} text={t('agenda.emptyHint')} />
  return (
    <div className={styles.agenda}>
      <TreeGrid
        label={t('agenda.title')}
        lines={lines}
        groupName={(key) => t(`agenda.groups.${GROUPS.find((group) => group === key) ?? 'later'}`)}
        row={(line, first) => <Row line={line} tabStop={first} />}
      />
    </div>
  )
}

const Row = memo((props: { line: TaskLine; tabStop: boolean }) => {
  const card = useCard(props.line.number)
  return card && <LoadedRow {...props} card={card} />
})

function LoadedRow({ line, tabStop, card }: { line: TaskLine; tabStop: boolean; card: Card }) {
  const { t } = useTranslation()
  const { row, opener, menu, selected } = useTaskRow(card, calendarCommands, styles.more)
  const today = useToday()
  const board = useWorkspace().boards.find(({ id }) => id === card.boardId)
  return (
    <GridRow line={line} aria-selected={selected} {...row}>
      <GridCell className={styles.task}>
        <StateBox card={card} />
        <button type="button" className={styles.title} title={card.title} tabIndex={tabStop ? 0 : -1} {...opener}>
          {card.title}
        </button>
        <RepeatMark card={card} />
        <Blocked card={card} brief />
        <Priority priority={card.priority} />
        <Labels ids={card.labelIds} most={2} />
        {menu}
      </GridCell>
      <GridCell className={styles.place}>
        <Dot color={board?.color ?? ''} />
        <span className="clip">
          {board?.name}
          {card.parent !== 0 && <ParentName number={card.parent} />}
        </span>
      </GridCell>
      <GridCell className={styles.due}>
        <button
          type="button"
          tabIndex={-1}
          title={t('commands.setDue')}
          onClick={(event) => editDate('due')(card, event.currentTarget, targetsOf(card.number))}
        >
          {card.due ? (
            <DueDate card={card} />
          ) : card.start ? (
            t('forecast.start', { day: shortDay(card.start, today) })
          ) : (
            t('agenda.setDate')
          )}
        </button>
      </GridCell>
    </GridRow>
  )
}
