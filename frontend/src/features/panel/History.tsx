import i18next from 'i18next'
import { useState } from 'react'
import type { HistoryEvent } from '@/api/types'
import { formatPriority } from '@/api/vocabulary'
import { type Day, formatWhen, shortDay, useToday } from '@/lib/days'
import { formatEstimate } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import styles from './TaskPanel.module.css'

const AT_FIRST = 6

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

function formatValue({ field, value }: HistoryEvent, today: Day): string {
  if (field === 'start' || field === 'due') return shortDay(value, today)
  if (field === 'estimate') return formatEstimate(Number(value))
  return field === 'priority' ? formatPriority(value) : value
}

function wording(event: HistoryEvent, today: Day): string {
  if (event.field === 'attach') return i18next.t('files.attached', { value: event.value })
  if (event.field === 'detach') return i18next.t('files.detached', { value: event.value })
  const clearable = CLEARABLE.find((field) => field === event.field)
  if (clearable && !event.value) return i18next.t(`history.cleared.${clearable}`)
  const field = clearable ?? ALWAYS_SET.find((known) => known === event.field)
  return field ? i18next.t(`history.set.${field}`, { value: formatValue(event, today) }) : event.field
}

export function History({ events }: { events: HistoryEvent[] }) {
  const { t } = useTranslation()
  const today = useToday()
  const [all, setAll] = useState(false)
  // Counted from the oldest, an event keeps its key as new ones arrive.
  const shown = (all ? events : events.slice(0, AT_FIRST)).map((event, index) => ({
    event,
    key: events.length - index,
  }))
  return (
    <section>
      <div className={styles.heading}>
        <h3>{t('task.history')}</h3>
      </div>
      <ul className={styles.history} aria-label={t('task.history')}>
        {shown.map(({ event, key }) => (
          <li key={key}>
            {wording(event, today)} · <time dateTime={event.at}>{formatWhen(event.at, today)}</time>
            {event.origin === 'cli' && ` · ${t('history.cli')}`}
            {event.origin === 'mcp' && ` · ${t('agents.origin')}`}
          </li>
        ))}
      </ul>
      {shown.length < events.length && (
        <Button look="quiet" className={styles.flush} onClick={() => setAll(true)}>
          {t('common.showMore', { count: events.length - shown.length })}
        </Button>
      )}
    </section>
  )
}
