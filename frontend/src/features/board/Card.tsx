import { memo } from 'react'
import { useCard } from '@/api/queries'
import type { Card as CardData } from '@/api/types'
import { useViewOptions } from '@/api/viewOptions'
import { useDragItem } from '@/ui/drag/hooks'
import { Blocked, DueDate, Labels, Priority, Progress, reference } from '../task/badges'
import { useTaskRow } from '../task/useTaskRow'
import styles from './Card.module.css'
import { cardCommands } from './cardCommands'

export const Card = memo(({ number, tabStop }: { number: number; tabStop: boolean }) => {
  const card = useCard(number)
  return card ? <LoadedCard card={card} tabStop={tabStop} /> : <div className={styles.placeholder} />
})

function LoadedCard({ card, tabStop }: { card: CardData; tabStop: boolean }) {
  const { lanes } = useViewOptions(card.boardId)
  const { item, handle } = useDragItem('card', card.number)
  const { row, opener, menu } = useTaskRow(card, cardCommands, styles.more)
  return (
    <div className={styles.card} data-done={card.done} {...item} {...handle} {...row}>
      <div className={styles.line}>
        <span className="clip">
          {reference(card)}
          {card.parent !== 0 && lanes !== 'parent' && <ParentName number={card.parent} />}
        </span>
        <DueDate className={styles.due} card={card} />
      </div>
      <button type="button" className={styles.title} tabIndex={tabStop ? 0 : -1} {...opener}>
        <span>{card.title}</span>
      </button>
      {(card.priority || card.labelIds.length > 0 || card.leaves > 0 || card.blockedBy.length > 0) && (
        <div className={styles.badges}>
          <Priority priority={card.priority} />
          <Blocked card={card} />
          <Labels ids={card.labelIds} most={4} />
          <Progress className="end" card={card} />
        </div>
      )}
      {menu}
    </div>
  )
}

const ParentName = ({ number }: { number: number }) => ` · ${useCard(number)?.title ?? ''}`
