import type { Week } from '@/api/types'
import { useWeek } from '@/api/week'
import { weekdayName } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Segmented } from '@/ui/Segmented'
import styles from '@/ui/settings.module.css'
import { Weekdays } from '@/ui/Weekdays'
import { changePreferences } from '@/state/preferences'
import { DayList } from './DayList'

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
  const days = useWeek((week) => week[field])
  return (
    <div className={styles.row}>
      <span className={styles.name}>{t(`week.${field}`)}</span>
      <DayList label={t(`week.${field}`)} days={days} onChange={(changed) => change({ [field]: changed })} />
    </div>
  )
}
