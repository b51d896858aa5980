import { useEffect, useRef, useState } from 'react'
import type { Card, HistoryEvent, TaskDetail } from '@/api/types'
import { formatWhen, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { useCommenting } from '@/state/commentDrafts'
import styles from './Activity.module.css'
import { CommentEntry } from './CommentEntry'
import { CommentField } from './CommentField'
import { originName, wording } from './history'
import panel from './TaskPanel.module.css'

const EVENTS_AT_FIRST = 6
const COMMENTS_AT_FIRST = 30

/** A task's comments among its history, the oldest first, and the field for a new one. */
export function Activity({ card, detail: { history, comments } }: { card: Card; detail: TaskDetail }) {
  const { t } = useTranslation()
  const [all, setAll] = useState(false)
  const field = useRef<HTMLTextAreaElement>(null)
  const asked = useCommenting(({ number }) => number === card.number)
  useEffect(() => {
    if (!asked) return
    field.current?.focus()
    useCommenting.setState({ number: undefined })
  }, [asked])
  // Counted from the oldest, an event keeps its key as new ones arrive.
  const entries = [
    ...(all ? history : history.slice(0, EVENTS_AT_FIRST))
      .map((event, index) => ({ event, age: history.length - index }))
      .map(({ event, age }) => ({ at: event.at, node: <EventEntry key={age} event={event} /> }))
      .reverse(),
    ...(all ? comments : comments.slice(-COMMENTS_AT_FIRST)).map((comment) => ({
      at: comment.at,
      node: <CommentEntry key={comment.id} card={card} comment={comment} />,
    })),
  ].sort((a, b) => a.at.localeCompare(b.at))
  const hidden = history.length + comments.length - entries.length
  return (
    <section>
      <div className={panel.heading}>
        <h3>{t('activity.title')}</h3>
      </div>
      {hidden > 0 && (
        <Button look="quiet" className={panel.flush} onClick={() => setAll(true)}>
          {t('common.showMore', { count: hidden })}
        </Button>
      )}
      <ul className={styles.entries} aria-label={t('activity.title')}>
        {entries.map(({ node }) => node)}
      </ul>
      <CommentField ref={field} card={card} />
    </section>
  )
}

function EventEntry({ event }: { event: HistoryEvent }) {
  const today = useToday()
  const origin = originName(event.origin)
  return (
    <li className={styles.event}>
      {wording(event, today)} · <time dateTime={event.at}>{formatWhen(event.at, today)}</time>
      {origin && ` · ${origin}`}
    </li>
  )
}
