import type { ComponentProps } from 'react'
import type { Milestone } from '@/api/types'
import { classes } from '@/lib/classes'
import { shortDay, useToday } from '@/lib/days'
import { useSteady } from '@/lib/press'
import { useTranslation } from '@/locales'
import { MilestoneIcon } from '@/features/badges/icons'
import styles from './Forecast.module.css'
import { colorOf, mostPressing, openMilestone, useBoardForecast, useForecast, verdict } from './forecast'

interface MilestoneButtonProps extends ComponentProps<'button'> {
  milestone: Milestone
  /** Leaves the verdict to the tooltip and to screen readers. */
  brief?: boolean
}

/** "Beta: 3 working days late". It opens the milestone's panel. */
export function MilestoneButton({ milestone, brief = false, className, ...props }: MilestoneButtonProps) {
  const { t } = useTranslation()
  const today = useToday()
  const forecast = useSteady(useForecast(milestone))
  const outlook = forecast && verdict(forecast)
  const unestimated = forecast?.unestimated ? t('forecast.unestimated', { count: forecast.unestimated }) : ''
  const due = milestone.due && t('forecast.due', { day: shortDay(milestone.due, today) })
  const name = outlook ? t('forecast.summary', { name: milestone.name, outlook }) : milestone.name
  return (
    <button
      type="button"
      className={classes(styles.milestone, className)}
      aria-label={[name, unestimated].filter(Boolean).join(' · ')}
      title={[name, due, unestimated].filter(Boolean).join('\n')}
      onClick={() => openMilestone(milestone.id)}
      {...props}
    >
      <MilestoneIcon color={colorOf(forecast)} />
      <strong className="clip">{milestone.name}</strong>
      {!brief && outlook && (
        <span className={styles.outlook} data-late={forecast.lateDays > 0}>
          {milestone.due && <span className={styles.due}>{shortDay(milestone.due, today)} · </span>}
          {outlook}
        </span>
      )}
      {!brief && unestimated && <span className={styles.unestimated}>{unestimated}</span>}
    </button>
  )
}

/** For a board's header. A board with no milestone shows nothing. */
export function BoardOutlook({ board }: { board: string }) {
  const pressing = useSteady(mostPressing(useBoardForecast(board).forecasts, useToday()))
  return pressing && <MilestoneButton className={styles.inHeader} milestone={pressing.milestone} />
}
