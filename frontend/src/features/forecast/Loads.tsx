import type { MilestoneForecast } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { formatWork } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import { Assignee } from '@/features/badges/badges'
import styles from './Forecast.module.css'

/** Each person's work in a milestone, against the time that they have for it. */
export function Loads({ forecast: { milestone, loads, daysLeft } }: { forecast: MilestoneForecast }) {
  const { t } = useTranslation()
  const today = useToday()
  const title = milestone.due ? t('forecast.workLeftOf', { count: daysLeft }) : t('forecast.workLeft')
  const written = (minutes: number) => formatWork(minutes) || t('estimate.days', { amount: 0 })
  const most = Math.max(...loads.map(({ work }) => work), 1)
  return (
    <>
      <h3>{title}</h3>
      <ul className={styles.loads} aria-label={title}>
        {loads.map(({ personId, work, room, ends }) => (
          <li
            key={personId}
            data-late={milestone.due !== '' && ends > milestone.due}
            title={ends && t('forecast.lastEnds', { day: shortDay(ends, today) })}
          >
            {personId ? <Assignee id={personId} /> : <span className="soft clip">{t('people.nobody')}</span>}
            <span className={styles.meter}>
              <span style={{ width: `${(100 * work) / Math.max(milestone.due ? room : most, work, 1)}%` }} />
            </span>
            <span className={styles.amount}>
              {written(work)}
              {milestone.due && <span className="soft"> {t('forecast.ofRoom', { room: written(room) })}</span>}
            </span>
          </li>
        ))}
      </ul>
    </>
  )
}
