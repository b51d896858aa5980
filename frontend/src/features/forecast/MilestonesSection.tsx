import { useWorkspace } from '@/api/queries'
import type { Milestone } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { MilestoneIcon } from '@/features/badges/icons'
import { Section } from '@/features/dashboard/Section'
import styles from './Forecast.module.css'
import { colorOf, goToMilestone, useForecast, verdict } from './forecast'

/** For the dashboard: the milestones of one board or, for "", of all. */
export function MilestonesSection({ board }: { board: string }) {
  const { t } = useTranslation()
  const milestones = useWorkspace().milestones.filter(({ boardId }) => !board || boardId === board)
  return (
    milestones.length > 0 && (
      <div className={styles.section}>
        <Section title={t('forecast.milestones')} hint={t('forecast.hint')}>
          <div className={styles.tiles}>
            {milestones.map((milestone) => (
              <MilestoneTile key={milestone.id} milestone={milestone} withBoard={!board} />
            ))}
          </div>
        </Section>
      </div>
    )
  )
}

function MilestoneTile({ milestone, withBoard }: { milestone: Milestone; withBoard: boolean }) {
  const { t } = useTranslation()
  const today = useToday()
  const { boards } = useWorkspace()
  const forecast = useForecast(milestone)
  const { id, boardId, name, due } = milestone
  if (forecast && !forecast.forecast && due && due < today) return null // It is over.
  const facts = [
    withBoard && boards.length > 1 && boards.find((board) => board.id === boardId)?.name,
    due && t('forecast.due', { day: shortDay(due, today) }),
    forecast?.forecast && t('forecast.taskEnds', { day: shortDay(forecast.forecast, today) }),
  ]
  return (
    <button type="button" className={styles.tile} onClick={() => goToMilestone(boardId, id)}>
      <span className={styles.task}>
        <MilestoneIcon color={colorOf(forecast)} />
        <strong className="clip">{name}</strong>{' '}
        {forecast && (
          <span className={styles.outlook} data-late={forecast.lateDays > 0}>
            {verdict(forecast)}
          </span>
        )}
      </span>{' '}
      <span className="soft small">{facts.filter(Boolean).join(' · ')}</span>{' '}
      {forecast && forecast.unestimated > 0 && (
        <span className="soft small">{t('forecast.unestimated', { count: forecast.unestimated })}</span>
      )}
    </button>
  )
}
