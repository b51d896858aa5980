import i18next, { type ParseKeys } from 'i18next'
import type { ReactNode } from 'react'
import { useCard } from '@/api/queries'
import type { Card, List } from '@/api/types'
import type { ViewOptions } from '@/api/viewOptions'
import { type Day, shortDay } from '@/lib/days'
import { showMenuAt, showPopoverAt } from '@/ui/anchored'
import { Dot } from '@/ui/Chip'
import { DueDate, Labels, Priority, Progress } from '../task/badges'
import { estimateWording } from '../task/estimate'
import { LabelPicker } from '../task/LabelPicker'
import { listChoices, priorityChoices } from '../task/taskMenu'
import { DateEditor, EstimateEditor } from '../task/ValueEditors'

export interface TableColumn {
  /** Also what Go sorts by. */
  key: string
  name: ParseKeys
  width: number
  narrowed?: boolean
  show?: (card: Card, context: { list?: List; today: Day }) => ReactNode
  edit?: (card: Card, cell: HTMLElement) => void
}

const editDate = (field: 'start' | 'due') => (card: Card, cell: HTMLElement) =>
  showPopoverAt(cell, i18next.t(`task.${field}`), (close) => (
    <DateEditor board={card.boardId} numbers={[card.number]} field={field} value={card[field]} close={close} />
  ))

const LiveLabelPicker = ({ number }: { number: number }) => (
  <LabelPicker numbers={[number]} applied={useCard(number)?.labelIds ?? []} />
)

const derived = (card: Card, day: Day, today: Day) =>
  !card.start && !card.due && day && <span className="soft">{shortDay(day, today)}</span>

export const COLUMNS: TableColumn[] = [
  { key: 'title', name: 'task.title', width: 320 },
  { key: 'number', name: 'table.number', width: 60, show: ({ number }) => <span className="soft">#{number}</span> },
  {
    key: 'list',
    name: 'task.list',
    width: 100,
    show: (_, { list }) =>
      list && (
        <>
          <Dot color={list.color} />
          <span className="clip">{list.name}</span>
        </>
      ),
    edit: (card, cell) => showMenuAt(cell, listChoices(card)),
  },
  {
    key: 'priority',
    name: 'task.priority',
    width: 84,
    show: ({ priority }) => <Priority priority={priority} />,
    edit: (card, cell) => showMenuAt(cell, priorityChoices([card.number], card.priority)),
  },
  {
    key: 'start',
    name: 'task.start',
    width: 100,
    show: (card, { today }) => (card.start ? shortDay(card.start, today) : derived(card, card.spanStart, today)),
    edit: editDate('start'),
  },
  {
    key: 'due',
    name: 'task.due',
    width: 100,
    show: (card, { today }) => (card.due ? <DueDate card={card} exact /> : derived(card, card.spanDue, today)),
    edit: editDate('due'),
  },
  {
    key: 'estimate',
    name: 'task.estimate',
    width: 80,
    show: ({ estimate }) => estimateWording(estimate),
    edit: (card, cell) =>
      showPopoverAt(cell, i18next.t('task.estimate'), (close) => <EstimateEditor card={card} close={close} />),
  },
  {
    key: 'labels',
    name: 'task.labels',
    width: 114,
    show: ({ labelIds }) => <Labels ids={labelIds} most={2} />,
    edit: (card, cell) => showPopoverAt(cell, i18next.t('task.labels'), () => <LiveLabelPicker number={card.number} />),
  },
  { key: 'progress', name: 'table.progress', width: 96, show: (card) => <Progress card={card} /> },
]

export const shownColumns = ({ hiddenColumns, columnWidths }: ViewOptions): TableColumn[] =>
  COLUMNS.filter(({ key }) => !hiddenColumns.includes(key)).map((column) => {
    const width = columnWidths[column.key] ?? column.width
    return { ...column, width, narrowed: width < column.width }
  })
