import { Ban } from 'lucide-react'
import { useCard, useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { findPriority } from '@/api/vocabulary'
import { classes } from '@/lib/classes'
import { type Day, formatDue, shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import styles from './badges.module.css'

/** "#14 · 3.1" */
export const reference = ({ number, marker }: Card) => (marker ? `#${number} · ${marker}` : `#${number}`)

export const ParentName = ({ number }: { number: number }) => ` · ${useCard(number)?.title ?? ''}`

export function Priority({ priority }: { priority?: string }) {
  const { t } = useTranslation()
  const known = findPriority(priority)
  return known && <Chip color={known.color}>{t(`priorities.${known.name}`)}</Chip>
}

export function Labels({ ids, most = Infinity }: { ids: string[]; most?: number }) {
  const labels = useWorkspace().labels.filter(({ id }) => ids.includes(id))
  return (
    <>
      {labels.slice(0, most).map(({ id, name, color }) => (
        <Chip key={id} color={color}>
          {name}
        </Chip>
      ))}
      {labels.length > most && <Chip>+{labels.length - most}</Chip>}
    </>
  )
}

export const isLate = ({ done, archived, due }: Card, today: Day) => !done && !archived && due !== '' && due < today

/** A task with no dates of its own shows when its last subtask is due. */
export function DueDate({ card, className, exact }: { card: Card; className?: string; exact?: boolean }) {
  useTranslation()
  const today = useToday()
  const due = card.start || card.due ? card.due : card.spanDue
  if (!due) return null
  const pressing = !card.done && !card.archived && due === card.due
  return (
    <time dateTime={due} className={classes(className, isLate(card, today) && styles.late)}>
      {pressing && !exact ? formatDue(due, today) : shortDay(due, today)}
    </time>
  )
}

export function Progress({ card, className }: { card: Card; className?: string }) {
  const { t } = useTranslation()
  const { doneLeaves: done, leaves: total } = card
  if (total === 0) return null
  return (
    <span className={classes(styles.progress, className)} role="img" aria-label={t('task.progress', { done, total })}>
      <span className={styles.meter}>
        <span style={{ width: `${(100 * done) / total}%` }} />
      </span>
      {done}/{total}
    </span>
  )
}

/** Says what a task is waiting for. */
export function Blocked({ card: { blockedBy }, brief = false }: { card: Card; brief?: boolean }) {
  return blockedBy[0] !== undefined && <BlockedBy first={blockedBy[0]} others={blockedBy.length - 1} brief={brief} />
}

function BlockedBy({ first, others, brief }: { first: number; others: number; brief: boolean }) {
  const { t } = useTranslation()
  const text = t('relations.blockedByTask', { number: first, title: useCard(first)?.title ?? '' })
  if (brief) {
    return (
      <span className={styles.blocked} role="img" aria-label={text} title={text}>
        <Ban size={12} />
      </span>
    )
  }
  return (
    <Chip color="amber" title={text}>
      {others > 0 ? t('relations.blockedByMany', { number: first, count: others }) : text}
    </Chip>
  )
}

/** What a sync left for the user to decide. */
export function SyncMark({ card: { removed, conflicted } }: { card: Card }) {
  const { t } = useTranslation()
  return (
    (removed || conflicted) && (
      <Chip color={removed ? 'red' : 'amber'}>{t(removed ? 'sync.removed' : 'sync.conflict')}</Chip>
    )
  )
}
