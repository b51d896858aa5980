import type { PreviewRow } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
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
      <FieldBadges {...row} />
      <span className={styles.reason}>{t('roles.task', { reason })}</span>
    </>
  )
}

export function FieldBadges(row: Pick<PreviewRow, 'list' | 'labels' | 'start' | 'due' | 'done' | 'priority'>) {
  const { t } = useTranslation()
  const today = useToday()
  const { start, due } = row
  const dates = [start && `${shortDay(start, today)} →`, due && shortDay(due, today)].filter(Boolean).join(' ')
  return (
    <>
      {row.list && <Chip>{row.list}</Chip>}
      {row.labels && <Chip color="violet">{row.labels.join(', ')}</Chip>}
      {dates && (
        <span className={styles.dates}>
          <Chip>{dates}</Chip>
        </span>
      )}
      {row.done && <Chip color="teal">{t('task.done')}</Chip>}
      <Priority priority={row.priority} />
    </>
  )
}
