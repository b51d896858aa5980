import i18next, { type ParseKeys } from 'i18next'
import { formatPriority } from '@/api/vocabulary'
import { shortDay, useToday } from '@/lib/days'

const NAMES: Record<string, ParseKeys> = {
  title: 'task.title',
  description: 'task.description',
  priority: 'task.priority',
  start: 'task.start',
  due: 'task.due',
  list: 'task.list',
  labels: 'task.labels',
  done: 'filter.keys.is',
  status: 'filter.keys.is',
  estimate: 'task.estimate',
  assignee: 'people.assignee',
  milestone: 'milestones.one',
  repeat: 'repeat.title',
  marker: 'formats.uses.marker',
  key: 'outside.outsideKey',
  link: 'outside.link',
  parent: 'sync.fields.parent',
  order: 'sync.fields.order',
  after: 'sync.fields.after',
}

const STATUSES: Record<string, ParseKeys> = {
  started: 'sync.statuses.started',
  done: 'filter.states.done',
  cancelled: 'task.wontDo',
}

/** A custom field comes as "field:" and its name. */
export const fieldName = (field: string) => field.match(/^field:(.*)/)?.[1] ?? i18next.t(NAMES[field] ?? 'task.title')

export function formatValue(field: string, value: string): string {
  const { t } = i18next
  if (field === 'done') return t(value === 'true' ? 'filter.states.done' : 'filter.states.open')
  if (field === 'status') return t(STATUSES[value] ?? 'sync.statuses.open')
  if (value === '')
    return t(field === 'parent' ? 'filter.states.top' : field === 'order' ? 'sync.first' : 'common.none')
  if (field === 'start' || field === 'due') return shortDay(value, useToday.getState())
  return field === 'priority' ? formatPriority(value) : value
}
