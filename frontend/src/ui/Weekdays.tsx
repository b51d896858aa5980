import { toggled } from '@/api/order'
import { useWeek } from '@/api/week'
import { weekdayName } from '@/lib/days'
import { Button } from './Button'
import styles from './Weekdays.module.css'

interface WeekdaysProps {
  label: string
  /** 0 is Sunday. */
  chosen: number[]
  /** The last one can't be taken away. */
  required?: boolean
  onChange: (chosen: number[]) => void
}

export function Weekdays({ label, chosen, required, onChange }: WeekdaysProps) {
  const firstDay = useWeek((week) => week.firstDay)
  return (
    <fieldset className={styles.weekdays} aria-label={label}>
      {Array.from({ length: 7 }, (_, index) => (firstDay + index) % 7).map((weekday) => (
        <Button
          key={weekday}
          aria-pressed={chosen.includes(weekday)}
          disabled={required && chosen.length === 1 && chosen.includes(weekday)}
          onClick={() => onChange(toggled(chosen, weekday))}
        >
          {weekdayName(weekday)}
        </Button>
      ))}
    </fieldset>
  )
}
