import { Plus, X } from 'lucide-react'
import { toggled } from '@/api/order'
import { type Day, shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Popover } from '@/ui/Popover'
import styles from '@/ui/settings.module.css'

/** Some days, each of which can be removed, and a calendar that adds more. */
export function DayList({ label, days, onChange }: { label: string; days: Day[]; onChange: (days: Day[]) => void }) {
  const { t } = useTranslation()
  const today = useToday()
  const toggle = (day: Day) => onChange(toggled(days, day))
  return (
    <fieldset className={styles.days} aria-label={label}>
      {days.map((day) => (
        <Button key={day} aria-label={t('week.remove', { day: shortDay(day, today) })} onClick={() => toggle(day)}>
          {shortDay(day, today)}
          <X className="soft" size={12} />
        </Button>
      ))}
      <Popover
        label={label}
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
  )
}
