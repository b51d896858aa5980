import { memo } from 'react'
import { useCard } from '@/api/queries'
import type { Card as CardData } from '@/api/types'
import { useTranslation } from '@/locales'
import { DragItem } from '@/ui/drag/items'
import { useView } from '@/state/currentView'
import { useMatchesBeneath } from '@/state/shownTasks'
import {
  Assignee,
  Beneath,
  Blocked,
  CitedProgress,
  DueDate,
  Labels,
  Priority,
  Progress,
  SyncMark,
  shortReference,
  Talk,
  TitleOf,
  WontDo,
  Work,
} from '@/features/badges/badges'
import { CardValues } from '@/features/fields/Value'
import { RepeatMark } from '@/features/repeat/RepeatMark'
import { MarksBeneath } from '@/features/task/MarksBeneath'
import { useTaskRow } from '@/features/task/useTaskRow'
import styles from './Card.module.css'
import { cardCommands } from './cardCommands'
import type { CardFact } from './kanbanDisplay'

export const Card = memo(({ number, tabStop }: { number: number; tabStop: boolean }) => {
  const card = useCard(number)
  return card ? <LoadedCard card={card} tabStop={tabStop} /> : <div className={styles.placeholder} />
})

function LoadedCard({ card, tabStop }: { card: CardData; tabStop: boolean }) {
  const { t } = useTranslation()
  const lanes = useView(({ settings }) => settings.lanes)
  const hidden = useView(({ settings }) => settings.hiddenOnCards)
  const shows = (fact: CardFact) => !hidden.includes(fact)
  const boardName = useView(({ board, boards }) => !board && boards.find(({ id }) => id === card.boardId)?.name)
  const matches = useMatchesBeneath(card.number)
  const { row, opener, menu } = useTaskRow(card, cardCommands, styles.more)
  const parent = lanes === 'parent' ? 0 : card.parent
  return (
    <DragItem
      as="div"
      kind="card"
      dragId={card.number}
      className={styles.card}
      data-done={card.done}
      data-cancelled={card.cancelled}
      {...row}
    >
      {(boardName || parent !== 0) && (
        <p className={styles.place}>
          {boardName}
          {boardName && parent !== 0 && ' · '}
          {parent !== 0 && <TitleOf number={parent} />}
        </p>
      )}
      <button type="button" className={styles.title} tabIndex={tabStop ? 0 : -1} aria-label={card.title} {...opener}>
        <span data-reference={shows('reference') ? shortReference(card) : undefined}>{card.title}</span>
      </button>
      <span className={styles.assignee}>{shows('assignee') && <Assignee id={card.assigneeId} brief />}</span>
      <div className={styles.facts}>
        {shows('priority') && <Priority priority={card.priority} brief />}
        {shows('estimate') && <Work card={card} />}
        {card.archived && <span>{t('archive.archived')}</span>}
        <WontDo card={card} />
        <Beneath card={card} />
        <SyncMark card={card} />
        <MarksBeneath card={card} />
        <RepeatMark card={card} />
        <Blocked card={card} />
        <Talk card={card} />
        {shows('labels') && <Labels ids={card.labelIds} most={3} />}
        <CardValues card={card} />
        <span className={styles.last}>
          {shows('due') && <DueDate card={card} />}
          {shows('progress') && <CitedProgress card={card} />}
          {shows('progress') && <Progress card={card} />}
        </span>
      </div>
      {matches && <p className={styles.beneath}>{t('filter.beneath', { count: matches })}</p>}
      {menu}
    </DragItem>
  )
}
