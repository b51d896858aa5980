import i18next from 'i18next'
import type { Price } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { formatWork } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import styles from './Sync.module.css'

/** "2 tasks, 3d", or nothing. */
const amount = (tasks: number, minutes: number) =>
  [tasks > 0 && i18next.t('price.tasks', { count: tasks }), minutes > 0 && formatWork(minutes)]
    .filter(Boolean)
    .join(', ')

/** Whether a price says more than the list of changes does. */
export const isWorthTelling = ({ outdated, work, impact }: Price) =>
  outdated + impact.length > 0 ||
  work.some(({ person, addedMinutes, removedMinutes }) => person || addedMinutes || removedMinutes)

/** What a version does to each person's work, to finished work, and to each milestone. */
export function PriceTag({ title, price }: { title: string; price: Price }) {
  const { t } = useTranslation()
  const today = useToday()
  const day = (forecast: string) => (forecast ? shortDay(forecast, today) : t('price.noWork'))
  const counts = (['added', 'changed', 'removed', 'outdated'] as const)
    .filter((kind) => price[kind] > 0)
    .map((kind) => t(`price.${kind}`, { count: price[kind] }))
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when it is long
    <section className={styles.price} aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <p>{counts.join(' · ') || t('price.noTasks')}</p>
      {price.work.map(({ person, addedTasks, addedMinutes, removedTasks, removedMinutes }) => {
        const [more, less] = [amount(addedTasks, addedMinutes), amount(removedTasks, removedMinutes)]
        return (
          <p key={person}>
            <strong>{person || t('people.nobody')}</strong>{' '}
            {[more && t('price.gains', { work: more }), less && t('price.loses', { work: less })]
              .filter(Boolean)
              .join(' · ')}
          </p>
        )
      })}
      {price.impact.map(({ milestone, due, before, after }) => (
        <p key={milestone}>
          <strong>{milestone}</strong>{' '}
          <span data-late={due !== '' && after > due}>
            {before === after
              ? t('price.stays', { day: day(after) })
              : t('price.moves', { from: day(before), to: day(after) })}
          </span>
          {due && <span className="soft"> · {t('capture.due', { day: shortDay(due, today) })}</span>}
        </p>
      ))}
    </section>
  )
}
