import { Ban, Bot, FileDiff, FileX, Hourglass, Link2, MessageSquare } from 'lucide-react'
import { useCard, useCitations, useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { findPriority } from '@/api/vocabulary'
import { classes } from '@/lib/classes'
import { type Day, formatDue, shortDay, useToday } from '@/lib/days'
import { formatWork } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import { Avatar } from '@/ui/Avatar'
import { Tag, tone } from '@/ui/Chip'
import styles from './badges.module.css'
import { MilestoneIcon, PriorityIcon, StateIcon } from './icons'

/** "#14 · 3.1", for where there is room for both. */
export const reference = ({ number, marker }: Card) => (marker ? `#${number} · ${marker}` : `#${number}`)

/** What people call a task by: "3.1", or else "#14". */
export const shortReference = ({ number, marker }: Card) => marker || `#${number}`

export const TitleOf = ({ number }: { number: number }) => useCard(number)?.title

export const ParentName = ({ number }: { number: number }) => ` · ${useCard(number)?.title ?? ''}`

/** `brief` leaves the word to screen readers and the tooltip. */
export function Priority({ priority = '', brief = false }: { priority?: string; brief?: boolean }) {
  const { t } = useTranslation()
  const known = findPriority(priority)
  if (!known) return null
  const name = t(`priorities.${known.name}`)
  return (
    <span className={styles.fact} title={brief ? name : undefined}>
      <PriorityIcon priority={priority} />
      <span className={brief ? 'unseen' : undefined}>{name}</span>
    </span>
  )
}

/** `brief` is the avatar alone. */
export function Assignee({
  id,
  brief = false,
  inherited = false,
}: {
  id: string
  brief?: boolean
  inherited?: boolean
}) {
  const person = useWorkspace().people.find((candidate) => candidate.id === id)
  if (!person || brief) return person && <Avatar name={person.name} color={person.color} />
  return (
    <span className={styles.named} data-inherited={inherited}>
      <Avatar name={person.name} color={person.color} decorative />
      <span className="clip">{person.name}</span>
    </span>
  )
}

export function MilestoneName({ id, inherited = false }: { id: string; inherited?: boolean }) {
  const milestone = useWorkspace().milestones.find((candidate) => candidate.id === id)
  return (
    milestone && (
      <span className={styles.named} data-inherited={inherited}>
        <MilestoneIcon />
        <span className="clip">{milestone.name}</span>
      </span>
    )
  )
}

export function Labels({ ids, most = Infinity }: { ids: string[]; most?: number }) {
  const labels = useWorkspace().labels.filter(({ id }) => ids.includes(id))
  return (
    <>
      {labels.slice(0, most).map(({ id, name, color }) => (
        <Tag key={id} color={color}>
          {name}
        </Tag>
      ))}
      {labels.length > most && <span className="soft small">+{labels.length - most}</span>}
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

export const Progress = ({ card, className }: { card: Card; className?: string }) => (
  <Meter className={className} done={card.doneLeaves} total={card.leaves} />
)

/** The progress of the tasks in other documents that cite a requirement. */
export function CitedProgress({ card }: { card: Card }) {
  const { t } = useTranslation()
  const { done = 0, total = 0 } = useCitations(card.boardId)?.requirements[card.number] ?? {}
  const text = t('document.citedProgress', { done, total })
  return (
    total > 0 && (
      <span className={styles.fact} role="img" aria-label={text} title={text}>
        <Link2 size={12} />
        {done}/{total}
      </span>
    )
  )
}

export function Meter({ done, total, className }: { done: number; total: number; className?: string }) {
  const { t } = useTranslation()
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
export function Blocked({ card: { blockedBy, waiting }, brief = false }: { card: Card; brief?: boolean }) {
  const { t } = useTranslation()
  const text = t('waiting.for', { reason: waiting })
  return (
    <>
      {waiting && (
        <span className={styles.blocked} role="img" aria-label={text} title={text}>
          <Hourglass size={12} />
          {!brief && <span className="clip">{waiting}</span>}
        </span>
      )}
      {blockedBy[0] !== undefined && <BlockedBy first={blockedBy[0]} others={blockedBy.length - 1} brief={brief} />}
    </>
  )
}

/** The agent that works on a task, and how many comments it has. */
export function Talk({ card: { claimedBy, comments } }: { card: Card }) {
  const { t } = useTranslation()
  if (!claimedBy && comments === 0) return null
  const [claim, count] = [t('agents.claimedBy', { name: claimedBy }), t('comments.count', { count: comments })]
  return (
    <>
      {claimedBy && (
        <span className={styles.fact} role="img" aria-label={claim} title={claim}>
          <Bot size={13} />
        </span>
      )}
      {comments > 0 && (
        <span className={styles.fact} role="img" aria-label={count} title={count}>
          <MessageSquare size={12} />
          {comments}
        </span>
      )}
    </>
  )
}

function BlockedBy({ first, others, brief }: { first: number; others: number; brief: boolean }) {
  const { t } = useTranslation()
  const title = useCard(first)?.title ?? ''
  const text = t('relations.blockedByTask', { number: first, title }) + (others > 0 ? ` +${others}` : '')
  return (
    <span className={styles.blocked} role="img" aria-label={text} title={text}>
      <Ban size={12} />
      {!brief && <span className="clip">{title}</span>}
      {!brief && others > 0 && `+${others}`}
    </span>
  )
}

/** Its estimate, or the total of those beneath it. */
export function Work({ card: { work, done } }: { card: Card }) {
  const { t } = useTranslation()
  return work > 0 && !done && <span title={t('task.estimate')}>{formatWork(work)}</span>
}

/** How many of the tasks beneath a card are late, and how many are in progress. */
export function Beneath({ card: { lateLeaves, startedLeaves, archived } }: { card: Card }) {
  const { t } = useTranslation()
  const started = t('task.started', { count: startedLeaves })
  return (
    <>
      {startedLeaves > 0 && (
        <span className={styles.fact} role="img" aria-label={started} title={started}>
          <StateIcon kind="doing" color="blue" />
          {startedLeaves}
        </span>
      )}
      {lateLeaves > 0 && !archived && (
        <span className={classes(styles.fact, styles.late)}>{t('task.late', { count: lateLeaves })}</span>
      )}
    </>
  )
}

export function WontDo({ card }: { card: Card }) {
  const { t } = useTranslation()
  return card.cancelled && <span className={classes(styles.fact, 'soft small')}>{t('task.wontDo')}</span>
}

/** What a sync left for the user to decide. `brief` is an icon alone. */
export function SyncMark({ card: { removed, conflicted, outdated }, brief = false }: { card: Card; brief?: boolean }) {
  const { t } = useTranslation()
  if (!removed && !conflicted && !outdated) return null
  const [text, Icon] = removed
    ? [t('sync.removed'), FileX]
    : [t(conflicted ? 'sync.conflict' : 'outdated.mark'), FileDiff]
  return (
    <span
      className={classes(styles.fact, 'small')}
      style={tone(removed ? 'red' : 'amber')}
      title={brief ? text : undefined}
    >
      {brief && <Icon size={13} />}
      <span className={brief ? 'unseen' : undefined}>{text}</span>
    </span>
  )
}
