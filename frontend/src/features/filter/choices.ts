import i18next from 'i18next'
import type { Term, Workspace } from '@/api/types'
import { formatPriority, PRIORITIES, TASK_STATES } from '@/api/vocabulary'
import { byName } from '@/lib/names'
import { formatDayRange } from './ranges'

/** One thing that a term can ask for. It has several values where several boards have its name. */
export interface Choice {
  name: string
  color?: string
  values: string[]
}

export type Catalog = Pick<Workspace, 'boards' | 'lists' | 'fields' | 'labels'>

export const KEYS = [
  'word',
  'is',
  'priority',
  'label',
  'list',
  'board',
  'due',
  'start',
  'created',
  'updated',
  'completed',
] as const
const DAYS_AHEAD = ['<today', 'today', 'tomorrow', 'week', 'today..+7d', 'today..+30d']
const DAYS_PAST = ['today', 'yesterday', 'week', '>=-6d', '>=-29d']
const DAY_CHOICES: Record<string, string[]> = {
  due: DAYS_AHEAD,
  start: DAYS_AHEAD,
  created: DAYS_PAST,
  updated: DAYS_PAST,
  completed: DAYS_PAST,
}

export const isAboutDays = ({ key }: Term) => key in DAY_CHOICES

export const fieldsOf = (term: Term, { fields }: Catalog) => fields.filter(({ id }) => term.fields?.includes(id))

const named = (things: { id: string; name: string; color: string }[]): Choice[] =>
  byName(things).map(({ name, color, ids }) => ({ name, color, values: ids }))

export function choicesFor(term: Term, catalog: Catalog): Choice[] {
  const { t } = i18next
  const none = { name: t('fields.notSet'), values: ['none'] }
  switch (term.key) {
    case 'is':
      return TASK_STATES.map((state) => ({ name: t(`filter.states.${state}`), values: [state] }))
    case 'priority':
      return [...PRIORITIES.map(({ name, color }) => ({ name: formatPriority(name), color, values: [name] })), none]
    case 'label':
      return [...named(catalog.labels), none]
    case 'list':
      return named(catalog.lists)
    case 'board':
      return named(catalog.boards)
    case 'field':
      return [...named(fieldsOf(term, catalog).flatMap(({ options }) => options)), none]
  }
  const days = DAY_CHOICES[term.key]
  const choices = (days ?? []).map((value) => ({ name: formatDayRange(value), values: [value] }))
  return days === DAYS_AHEAD ? [...choices, none] : choices
}
