import { Plus, X } from 'lucide-react'
import { toggled } from '@/api/order'
import type { Week } from '@/api/types'
import { useWeek } from '@/api/week'
import { shortDay, useToday, weekdayName } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Popover } from '@/ui/Popover'
import { Segmented } from '@/ui/Segmented'
import styles from '@/ui/settings.module.css'
import { Weekdays } from '@/ui/Weekdays'
import { changePreferences } from '@/state/preferences'

const change = (fields: Partial<Week>) => changePreferences({ week: { ...useWeek.getState(), ...fields } })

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
        <Weekdays
          label={t('week.workdays')}
          required
          chosen={workdays}
          onChange={(chosen) => change({ workdays: chosen })}
        />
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
