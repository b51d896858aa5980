import i18next from 'i18next'
import type { HistoryEvent } from '@/api/types'
import { formatPriority } from '@/api/vocabulary'
import { type Day, shortDay } from '@/lib/days'
import { formatEstimate } from '@/lib/estimate'

const CLEARABLE = [
  'parent',
  'priority',
  'start',
  'due',
  'estimate',
  'repeat',
  'assignee',
  'milestone',
  'cancelled',
  'waiting',
  'key',
  'url',
  'claim',
  'outdated',
  'done',
  'archived',
  'trashed',
  'imported',
] as const
const ALWAYS_SET = [
  'created',
  'title',
  'description',
  'list',
  'board',
  'label',
  'unlabel',
  'link',
  'unlink',
  'value',
  'unvalue',
] as const

// These read as a change from one value to another, where they had one.
const CHANGEABLE = [
  'title',
  'list',
  'board',
  'priority',
  'start',
  'due',
  'estimate',
  'assignee',
  'milestone',
  'waiting',
  'key',
  'url',
] as const

function formatValue(field: string, value: string, today: Day): string {
  if (field === 'start' || field === 'due') return shortDay(value, today)
  if (field === 'estimate') return formatEstimate(Number(value))
  return field === 'priority' ? formatPriority(value) : value
}

export function wording(event: HistoryEvent, today: Day): string {
  const { was, value } = event
  if (event.field === 'attach') return i18next.t('files.attached', { value })
  if (event.field === 'detach') return i18next.t('files.detached', { value })
  const changed = CHANGEABLE.find((field) => field === event.field)
  if (changed && was) {
    const to = value ? formatValue(changed, value, today) : i18next.t('common.none')
    return i18next.t('history.changed', {
      name: i18next.t(`history.names.${changed}`),
      from: formatValue(changed, was, today),
      to,
    })
  }
  if (event.field === 'value' && was) return i18next.t('history.replaced', { value, was })
  const clearable = CLEARABLE.find((field) => field === event.field)
  if (clearable && !event.value) return i18next.t(`history.cleared.${clearable}`)
  const field = clearable ?? ALWAYS_SET.find((known) => known === event.field)
  return field ? i18next.t(`history.set.${field}`, { value: formatValue(field, value, today) }) : event.field
}

/** Names the program that did something, unless it was the window. */
export const originName = (origin: string) =>
  origin === 'cli' ? i18next.t('history.cli') : origin === 'mcp' ? i18next.t('agents.origin') : ''
