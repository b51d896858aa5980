import { Plus, X } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import type { Week } from '@/api/types'
import { formatDate, shortDay, useToday } from '@/lib/days'
import { useWeek } from '@/lib/week'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Popover } from '@/ui/Popover'
import { Segmented } from '@/ui/Segmented'
import { changePreferences } from './preferences'
import styles from './SettingsPage.module.css'

const change = (fields: Partial<Week>) => changePreferences({ week: { ...useWeek.getState(), ...fields } })
const toggled = <T,>(items: T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item].sort()

// 1 January 2023 was a Sunday.
const weekdayName = (weekday: number) => formatDate(new Date(2023, 0, 1 + weekday), { weekday: 'short' })

export function WeekSettings() {
  const { t } = useTranslation()
  const { firstDay, workdays } = useWeek()
  return (
    <>
      <div className={styles.row}>
        {t('week.firstDay')}
        <Segmented
          label={t('week.firstDay')}
          value={firstDay}
          onChange={(chosen) => change({ firstDay: chosen })}
          options={[6, 0, 1].map((weekday) => [weekday, weekdayName(weekday)] as const)}
        />
      </div>
      <div className={styles.row}>
        {t('week.workdays')}
        <fieldset className={styles.days} aria-label={t('week.workdays')}>
          {Array.from({ length: 7 }, (_, index) => (firstDay + index) % 7).map((weekday) => (
            <Button
              key={weekday}
              aria-pressed={workdays.includes(weekday)}
              disabled={workdays.length === 1 && workdays.includes(weekday)}
              onClick={() => change({ workdays: toggled(workdays, weekday) })}
            >
              {weekdayName(weekday)}
            </Button>
          ))}
        </fieldset>
      </div>
      <Exceptions field="daysOff" />
      <Exceptions field="extraDays" />
    </>
  )
}

function Exceptions({ field }: { field: 'daysOff' | 'extraDays' }) {
  const { t } = useTranslation()
  const today = useToday()
  const days = useWeek((week) => week[field])
  const toggle = (day: string) => change({ [field]: toggled(days, day) })
  return (
    <div className={styles.row}>
      <span className={styles.name}>{t(`week.${field}`)}</span>
      <fieldset className={styles.days} aria-label={t(`week.${field}`)}>
        {days.map((day) => (
          <Button key={day} aria-label={t('week.remove', { day: shortDay(day, today) })} onClick={() => toggle(day)}>
            {shortDay(day, today)}
            <X className="soft" size={12} />
          </Button>
        ))}
        <Popover
          label={t(`week.${field}`)}
          trigger={
            <Button look="quiet" icon={Plus}>
              {t('week.add')}
            </Button>
          }
        >
          {() => (
            <div className={styles.calendar}>
              <Calendar value="" onPick={toggle} />
            </div>
          )}
        </Popover>
      </fieldset>
    </div>
  )
}
