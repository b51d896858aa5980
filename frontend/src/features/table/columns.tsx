import i18next from 'i18next'
import type { ReactNode } from 'react'
import { cached } from '@/api/queries'
import type { Card, Field, List } from '@/api/types'
import { formatPriority, PRIORITIES } from '@/api/vocabulary'
import { joinNames } from '@/lib/cells'
import { type Day, shortDay } from '@/lib/days'
import { formatEstimate, formatWork } from '@/lib/estimate'
import { byName, sameName } from '@/lib/names'
import { showMenuAt } from '@/ui/anchored'
import { Dot } from '@/ui/Chip'
import type { CurrentView } from '@/state/currentView'
import { Assignee, DueDate, Labels, MilestoneName, Priority, Progress } from '@/features/badges/badges'
import { Value } from '@/features/fields/Value'
import { fieldKey, fieldValue } from '@/features/fields/values'
import {
  type Editor,
  editAssignee,
  editDate,
  editEstimate,
  editLabels,
  editMilestone,
  editPriority,
} from '@/features/task/editInPlace'
import { editValue } from '@/features/task/fieldEditors'
import { showsSpan, showsTotal } from '@/features/task/fromSubtasks'
import { listChoices } from '@/features/task/taskMenu'

export interface TableColumn {
  /** Also what Go sorts by. */
  key: string
  name: string
  width: number
  /** What it shows may not fit. */
  narrowed?: boolean
  show?: (card: Card, context: { list?: List; today: Day }) => ReactNode
  edit?: Editor
  /** The cell as it is copied. Go reads the same text back. */
  text: (card: Card) => string
  /** Whether it shows what the task's subtasks come to, in place of a value of its own. */
  sumsUp?: (card: Card) => boolean
  /** What typing in the cell is completed to. */
  choices?: (card: Card) => string[]
  /** What a typed number is completed with. */
  unit?: string
}

const workspace = cached.workspace
const nameAmong = (things: { id: string; name: string }[], id: string) =>
  things.find((thing) => thing.id === id)?.name ?? ''
const namesOf = (things: { name: string; boardId?: string }[], { boardId }: Card) =>
  things.filter((thing) => (thing.boardId ?? boardId) === boardId).map(({ name }) => name)

const derived = (card: Card, day: Day, today: Day) =>
  showsSpan(card) && day && <span className="soft">{shortDay(day, today)}</span>

const Named = ({ thing }: { thing?: { color: string; name: string } }) =>
  thing && (
    <>
      <Dot color={thing.color} />
      <span className="clip">{thing.name}</span>
    </>
  )

const standardColumns = (): TableColumn[] => [
  { key: 'title', name: i18next.t('task.title'), width: 440, text: ({ marker, title }) => `${marker} ${title}`.trim() },
  {
    key: 'number',
    name: i18next.t('table.number'),
    width: 60,
    text: ({ number }) => `#${number}`,
    show: ({ number }) => <span className="soft">#{number}</span>,
  },
  {
    key: 'board',
    name: i18next.t('filter.keys.board'),
    width: 130,
    narrowed: true,
    text: ({ boardId }) => nameAmong(workspace().boards, boardId),
    show: ({ boardId }) => <Named thing={cached.workspace().boards.find(({ id }) => id === boardId)} />,
  },
  {
    key: 'list',
    name: i18next.t('task.list'),
    width: 92,
    text: ({ listId }) => nameAmong(workspace().lists, listId),
    choices: (card) => namesOf(workspace().lists, card),
    show: (_, { list }) => <Named thing={list} />,
    edit: (card, cell) => showMenuAt(cell, listChoices(card)),
  },
  {
    key: 'assignee',
    name: i18next.t('people.assignee'),
    width: 116,
    narrowed: true,
    text: ({ assigneeId }) => nameAmong(workspace().people, assigneeId),
    choices: (card) => namesOf(workspace().people, card),
    show: ({ assigneeId, inheritsAssignee }) => <Assignee id={assigneeId} inherited={inheritsAssignee} />,
    edit: editAssignee,
  },
  {
    key: 'milestone',
    name: i18next.t('milestones.one'),
    width: 100,
    narrowed: true,
    text: ({ milestoneId }) => nameAmong(workspace().milestones, milestoneId),
    choices: (card) => namesOf(workspace().milestones, card),
    show: ({ milestoneId, inheritsMilestone }) => <MilestoneName id={milestoneId} inherited={inheritsMilestone} />,
    edit: editMilestone,
  },
  {
    key: 'priority',
    name: i18next.t('task.priority'),
    width: 92,
    text: ({ priority }) => priority && formatPriority(priority),
    choices: () => PRIORITIES.map(({ name }) => formatPriority(name)),
    show: ({ priority }) => <Priority priority={priority} />,
    edit: editPriority,
  },
  {
    key: 'start',
    name: i18next.t('task.start'),
    width: 96,
    show: (card, { today }) => (card.start ? shortDay(card.start, today) : derived(card, card.spanStart, today)),
    text: ({ start }) => start,
    sumsUp: (card) => showsSpan(card) && card.spanStart !== '',
    edit: editDate('start'),
  },
  {
    key: 'due',
    name: i18next.t('task.due'),
    width: 96,
    show: (card, { today }) => (card.due ? <DueDate card={card} exact /> : derived(card, card.spanDue, today)),
    text: ({ due }) => due,
    sumsUp: (card) => showsSpan(card) && card.spanDue !== '',
    edit: editDate('due'),
  },
  {
    key: 'estimate',
    name: i18next.t('task.estimate'),
    width: 92,
    unit: 'd',
    show: (card) =>
      showsTotal(card) ? <span className="soft">{formatWork(card.work)}</span> : formatEstimate(card.estimate),
    sumsUp: showsTotal,
    text: ({ estimate }) => formatEstimate(estimate),
    edit: editEstimate,
  },
  {
    key: 'labels',
    name: i18next.t('task.labels'),
    width: 114,
    show: ({ labelIds }) => <Labels ids={labelIds} most={2} />,
    text: ({ labelIds }) => joinNames(labelIds.map((id) => nameAmong(workspace().labels, id))),
    choices: (card) => namesOf(workspace().labels, card),
    edit: editLabels,
  },
  {
    key: 'progress',
    name: i18next.t('table.progress'),
    width: 96,
    text: ({ leaves, doneLeaves }) => (leaves > 0 ? `${Math.round((100 * doneLeaves) / leaves)}%` : ''),
    show: (card) => <Progress card={card} />,
  },
]

/** Across boards, one column shows the field of that name on each task's own board. */
function fieldColumn(first: Field, all: Field[]): TableColumn {
  const own = (card: Card) => all.find(({ boardId, name }) => boardId === card.boardId && sameName(name, first.name))
  return {
    key: fieldKey(first),
    name: first.name,
    width: 110,
    narrowed: true,
    show(card) {
      const field = own(card)
      return field && <Value card={card} field={field} />
    },
    text(card) {
      const field = own(card)
      const value = field && fieldValue(card, field)
      return value ? nameAmong(field.options, value.option) || String(value.amount) : ''
    },
    choices: (card) => namesOf(own(card)?.options ?? [], card),
    edit: (card, cell, numbers) => editValue(own(card) ?? first)(card, cell, numbers),
  }
}

/** A column for people, or for milestones, comes with the first of them. */
export function allColumns(
  { fields, people, milestones }: Pick<CurrentView, 'fields' | 'people' | 'milestones'>,
  spans: boolean,
): TableColumn[] {
  const wanted: Record<string, boolean> = {
    board: spans,
    assignee: people.length > 0,
    milestone: milestones.length > 0,
  }
  return [
    ...standardColumns().filter(({ key }) => wanted[key] ?? true),
    ...byName(fields).map((field) => fieldColumn(field, fields)),
  ]
}
