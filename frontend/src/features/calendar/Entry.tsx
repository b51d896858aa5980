import { Check, Repeat, X } from 'lucide-react'
import { memo } from 'react'
import { useCard } from '@/api/queries'
import type { Card } from '@/api/types'
import { findPriority } from '@/api/vocabulary'
import { useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { useDragItem } from '@/ui/drag/items'
import { enterPanel } from '@/state/focus'
import { Blocked, isLate, SyncMark } from '@/features/badges/badges'
import { RepeatMark } from '@/features/repeat/RepeatMark'
import { MarksBeneath } from '@/features/task/MarksBeneath'
import { useTaskRow } from '@/features/task/useTaskRow'
import styles from './Calendar.module.css'
import { calendarCommands } from './calendarCommands'

export const ENTRY_HEIGHT = 24

/** A task on the calendar, or in its tray. */
export const Entry = memo(({ number, tabStop }: { number: number; tabStop: boolean }) => {
  const card = useCard(number)
  return <div className={styles.slot}>{card && <LoadedEntry card={card} tabStop={tabStop} />}</div>
})

function LoadedEntry({ card, tabStop }: { card: Card; tabStop: boolean }) {
  const { t } = useTranslation()
  const today = useToday()
  const { item, handle } = useDragItem('dated', card.number)
  const { row, opener, menu } = useTaskRow(card, calendarCommands, styles.more)
  const priority = findPriority(card.priority)
  return (
    <div className={styles.entry} data-done={card.done} data-late={isLate(card, today)} {...item} {...handle} {...row}>
      {card.cancelled ? (
        <X size={12} role="img" aria-label={t('task.wontDo')} />
      ) : card.done ? (
        <Check size={12} role="img" aria-label={t('task.done')} />
      ) : (
        priority && <Dot color={priority.color} />
      )}
      <button type="button" className="clip" title={card.title} tabIndex={tabStop ? 0 : -1} {...opener}>
        {card.title}
      </button>
      <SyncMark card={card} brief />
      <MarksBeneath card={card} brief />
      <RepeatMark card={card} />
      <Blocked card={card} brief />
      {menu}
    </div>
  )
}

/** An occurrence that does not exist yet. It opens the task that it will come from. */
export function ComingEntry({ number, tabStop }: { number: number; tabStop: boolean }) {
  const { t } = useTranslation()
  const card = useCard(number)
  const name = t('repeat.coming', { title: card?.title ?? '' })
  return (
    <div className={styles.slot}>
      {card && (
        <button
          type="button"
          className={styles.coming}
          aria-label={name}
          title={name}
          tabIndex={tabStop ? 0 : -1}
          onClick={() => enterPanel(number)}
        >
          <span className="clip">{card.title}</span>
          <Repeat size={12} />
        </button>
      )}
    </div>
  )
}
