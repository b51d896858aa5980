import { useState } from 'react'
import { addToDay, type Day, shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Popover } from '@/ui/Popover'
import { Problem } from '@/ui/TextField'
import styles from './Report.module.css'

/** Chooses the first day of a report. */
export function Since({ value, onChange }: { value: Day; onChange: (day: Day) => void }) {
  const { t } = useTranslation()
  const today = useToday()
  const [refused, setRefused] = useState(false)
  function choose(day: Day, close: () => void) {
    setRefused(day > today)
    if (day > today) return
    onChange(day)
    close()
  }
  return (
    <Popover
      label={t('report.firstDay')}
      onClose={() => setRefused(false)}
      trigger={<Button>{t('report.since', { day: shortDay(value, today) })}</Button>}
    >
      {(close) => (
        <div className={styles.since}>
          <Calendar value={value} onPick={(day) => choose(day, close)} />
          <Problem>{refused ? t('report.future') : ''}</Problem>
          <div>
            {[7, 14, 30].map((count) => (
              <Button key={count} look="quiet" onClick={() => choose(addToDay(today, -count), close)}>
                {t('dashboard.days', { count })}
              </Button>
            ))}
          </div>
        </div>
      )}
    </Popover>
  )
}
