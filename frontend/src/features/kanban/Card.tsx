import { memo } from 'react'
import { useCard } from '@/api/queries'
import type { Card as CardData } from '@/api/types'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import { DragItem } from '@/ui/drag/items'
import { useView } from '@/state/currentView'
import { useMatchesBeneath } from '@/state/shownTasks'
import { Blocked, DueDate, Labels, ParentName, Priority, Progress, reference, SyncMark } from '@/features/badges/badges'
import { CardValues } from '@/features/fields/Value'
import { RepeatMark } from '@/features/repeat/RepeatMark'
import { MarksBeneath } from '@/features/task/MarksBeneath'
import { useTaskRow } from '@/features/task/useTaskRow'
import styles from './Card.module.css'
import { cardCommands } from './cardCommands'

export const Card = memo(({ number, tabStop }: { number: number; tabStop: boolean }) => {
  const card = useCard(number)
  return card ? <LoadedCard card={card} tabStop={tabStop} /> : <div className={styles.placeholder} />
})

function LoadedCard({ card, tabStop }: { card: CardData; tabStop: boolean }) {
  const { t } = useTranslation()
  const lanes = useView(({ settings }) => settings.lanes)
  const boardName = useView(({ board, boards }) => !board && boards.find(({ id }) => id === card.boardId)?.name)
  const matches = useMatchesBeneath(card.number)
  const { row, opener, menu } = useTaskRow(card, cardCommands, styles.more)
  return (
    <DragItem as="div" kind="card" dragId={card.number} className={styles.card} data-done={card.done} {...row}>
      <div className={styles.line}>
        <span className="clip">
          {reference(card)}
          {boardName && ` · ${boardName}`}
          {card.parent !== 0 && lanes !== 'parent' && <ParentName number={card.parent} />}
        </span>
        <DueDate className={styles.due} card={card} />
      </div>
      <button type="button" className={styles.title} tabIndex={tabStop ? 0 : -1} {...opener}>
        <span>{card.title}</span>
      </button>
      <div className={styles.badges}>
        {card.archived && <Chip>{t('archive.archived')}</Chip>}
        <SyncMark card={card} />
        <MarksBeneath card={card} />
        <RepeatMark card={card} />
        <Priority priority={card.priority} />
        <Blocked card={card} />
        <Labels ids={card.labelIds} most={4} />
        <CardValues card={card} />
        <Progress className="end" card={card} />
      </div>
      {matches && <p className={styles.beneath}>{t('filter.beneath', { count: matches })}</p>}
      {menu}
    </DragItem>
  )
}
