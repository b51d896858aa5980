import type { PreviewRow } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { formatEstimate } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import { Priority } from '@/features/badges/badges'
import styles from './PreviewRows.module.css'

const OTHER_ROLES = ['note', 'wrapper', 'folded', 'merged'] as const

/** A row's role and the reason for it, and what was read from it. */
export function RowBadges({ row }: { row: PreviewRow }) {
  const { t } = useTranslation()
  const { reason, duplicate, under } = row
  const other = OTHER_ROLES.find((role) => role === row.role)
  if (other) return <Chip title={t(`roles.${other}Hint`)}>{t(`roles.${other}`, { reason })}</Chip>
  if (duplicate) {
    return (
      <>
        {row.differs && <Chip color="amber">{t('import.differs')}</Chip>}
        <Chip color="violet">{t('import.duplicate', { number: duplicate })}</Chip>
      </>
    )
  }
  return (
    <>
      {under && <Chip color="teal">{t('import.under', { number: under })}</Chip>}
      {row.after && <Chip color="blue">{t('import.after', { markers: row.after.join(', ') })}</Chip>}
      {row.estimate && <Chip title={t('task.estimate')}>{formatEstimate(row.estimate)}</Chip>}
      <FieldBadges {...row} />
      <span className={styles.reason}>{t('roles.task', { reason })}</span>
    </>
  )
}

type Fields = Pick<
  PreviewRow,
  'list' | 'labels' | 'start' | 'due' | 'done' | 'priority' | 'assignee' | 'milestone' | 'started' | 'cancelled'
>

export function FieldBadges(row: Fields) {
  const { t } = useTranslation()
  const today = useToday()
  const { start, due } = row
  const dates = [start && `${shortDay(start, today)} →`, due && shortDay(due, today)].filter(Boolean).join(' ')
  return (
    <>
      {row.assignee && <Chip title={t('people.assignee')}>{`@${row.assignee}`}</Chip>}
      {row.milestone && <Chip title={t('milestones.one')}>{`◆ ${row.milestone}`}</Chip>}
      {row.list && <Chip>{row.list}</Chip>}
      {row.labels && <Chip color="violet">{row.labels.join(', ')}</Chip>}
      {dates && (
        <span className={styles.dates}>
          <Chip>{dates}</Chip>
        </span>
      )}
      {row.started && <Chip color="amber">{t('sync.statuses.started')}</Chip>}
      {row.cancelled && <Chip>{t('task.wontDo')}</Chip>}
      {row.done && !row.cancelled && <Chip color="teal">{t('task.done')}</Chip>}
      <Priority priority={row.priority} />
    </>
  )
}
