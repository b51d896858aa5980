import i18next from 'i18next'
import type { Term, Workspace } from '@/api/types'
import { formatPriority, PRIORITIES, TASK_STATES } from '@/api/vocabulary'
import { byName } from '@/lib/names'
import type { CurrentView } from '@/state/currentView'
import { formatAmountRange, formatDayRange } from './ranges'

/** One thing that a term can ask for. It has several values where several boards have its name. */
export interface Choice {
  name: string
  color?: string
  values: string[]
}

export type Catalog = Pick<Workspace, 'boards' | 'lists' | 'fields' | 'labels' | 'people' | 'milestones'>

export const KEYS = [
  'word',
  'is',
  'assignee',
  'milestone',
  'priority',
  'label',
  'list',
  'board',
  'due',
  'start',
  'estimate',
  'created',
  'updated',
  'completed',
  'parent',
] as const
const ESTIMATES = ['<1d', '1d..3d', '>3d']
const DAYS_AHEAD = ['<today', 'today', 'tomorrow', 'week', 'today..+7d', 'today..+30d']
const DAYS_PAST = ['today', 'yesterday', 'week', '>=-6d', '>=-29d']
const DAY_CHOICES: Record<string, string[]> = {
  due: DAYS_AHEAD,
  start: DAYS_AHEAD,
  created: DAYS_PAST,
  updated: DAYS_PAST,
  completed: DAYS_PAST,
}

/** The keys that the menu offers. A parent is only ever typed. */
export function offeredKeys({ board, people, milestones }: CurrentView) {
  const wanted: Record<string, boolean> = {
    board: !board,
    assignee: people.length > 0,
    milestone: milestones.length > 0,
    parent: false,
  }
  return KEYS.filter((key) => wanted[key] ?? true)
}

export const isAboutDays = ({ key }: Term) => key in DAY_CHOICES

export const fieldsOf = (term: Term, { fields }: Catalog) => fields.filter(({ id }) => term.fields?.includes(id))

const named = (things: { id: string; name: string; color?: string }[]): Choice[] =>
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
    case 'assignee': {
      const me = catalog.people.some((person) => person.me) ? [{ name: t('people.me'), values: ['me'] }] : []
      return [...me, ...named(catalog.people), none]
    }
    case 'milestone':
      return [...named(catalog.milestones), none]
    case 'estimate':
      return [...ESTIMATES.map((range) => ({ name: formatAmountRange(range), values: [range] })), none]
    case 'parent':
      return [none]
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
