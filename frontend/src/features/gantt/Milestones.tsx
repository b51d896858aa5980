import type { Milestone } from '@/api/types'
import { dayNumber } from '@/lib/days'
import { tone } from '@/ui/Chip'
import { colorOf, useForecast, useShownMilestones } from '@/features/forecast/forecast'
import { MilestoneButton } from '@/features/forecast/MilestoneButton'
import { nearView, useAxis, xOf } from './axis'
import styles from './Gantt.module.css'

export const useDatedMilestones = () => useShownMilestones().filter(({ due }) => due)

/** A milestone is at the end of its day. */
const endOf = (day: string) => dayNumber(day) + 1

const ICON_HALF = 7

/** The milestones' names, above the ruler. Each has the room until the next, and those of one day stand side by side. */
export function MilestoneFlags({ milestones }: { milestones: Milestone[] }) {
  const axis = useAxis()
  const days = [...new Set(milestones.map(({ due }) => due))]
  return days.map((day, index) => {
    const [x, next] = [xOf(axis, endOf(day)), days[index + 1]]
    const room = next ? xOf(axis, endOf(next)) - x : axis.width
    return (
      x > -ICON_HALF &&
      x < axis.width && (
        <div
          key={day}
          className={styles.flags}
          style={{ left: x - ICON_HALF, maxWidth: Math.max(room, 2 * ICON_HALF) }}
        >
          {milestones
            .filter(({ due }) => due === day)
            .map((milestone) => (
              <MilestoneButton key={milestone.id} milestone={milestone} />
            ))}
        </div>
      )
    )
  })
}

/** A line behind the rows. A sprint's start has a fainter one, and the days by which a milestone is late are tinted. */
export function MilestoneLine({ milestone }: { milestone: Milestone }) {
  const axis = useAxis()
  const forecast = useForecast(milestone)
  const xAt = (day: number) => nearView(axis, xOf(axis, day))
  const x = xAt(endOf(milestone.due))
  return (
    <g className={styles.milestone} style={tone(colorOf(forecast))}>
      {milestone.start && <path opacity={0.4} d={`M${xAt(dayNumber(milestone.start))} 0v9999`} />}
      {forecast && forecast.lateDays > 0 && (
        <path data-band d={`M${x} 0H${xAt(endOf(forecast.forecast))}v9999H${x}z`} />
      )}
      <path d={`M${x} 0v9999`} />
    </g>
  )
}
