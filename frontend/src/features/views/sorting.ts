import i18next, { type ParseKeys } from 'i18next'
import type { Field } from '@/api/types'
import { byName } from '@/lib/names'
import type { MenuEntry } from '@/ui/Menu'
import { changeSettings, useView } from '@/state/currentView'
import { fieldKey } from '@/features/fields/values'

const NAMES: Record<string, ParseKeys> = {
  due: 'task.due',
  start: 'task.start',
  priority: 'task.priority',
  assignee: 'people.assignee',
  milestone: 'milestones.one',
  title: 'task.title',
  created: 'filter.keys.created',
  updated: 'filter.keys.updated',
  estimate: 'task.estimate',
  progress: 'table.progress',
  number: 'table.number',
  labels: 'task.labels',
  list: 'task.list',
  board: 'filter.keys.board',
}

/** Nothing, for the user's own order and for a field that is gone. */
export function sortName(sort: string, fields: Field[]): string | undefined {
  const name = NAMES[sort]
  return name ? i18next.t(name) : fields.find((field) => fieldKey(field) === sort)?.name
}

const NEWEST_FIRST = ['created', 'updated']
// These make sense only as a table's columns.
const NOT_OFFERED = ['number', 'labels', 'list', 'board']

export function sortChoices(): MenuEntry[] {
  const { t } = i18next
  const { settings, fields } = useView.getState()
  const keys = [...Object.keys(NAMES).filter((key) => !NOT_OFFERED.includes(key)), ...byName(fields).map(fieldKey)]
  const choice = (sort: string) => ({
    label: sortName(sort, fields) ?? t('sort.own'),
    checked: sort === settings.sort,
    run: () => changeSettings({ sort, descending: NEWEST_FIRST.includes(sort) }),
  })
  const direction = (descending: boolean) => ({
    label: t(descending ? 'sort.descending' : 'sort.ascending'),
    checked: descending === settings.descending,
    run: () => changeSettings({ descending }),
  })
  return [
    choice(''),
    ...keys.map(choice),
    ...(settings.sort ? (['separator', direction(false), direction(true)] as const) : []),
  ]
}
