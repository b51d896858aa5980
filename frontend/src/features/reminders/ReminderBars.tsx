import { Bell, X } from 'lucide-react'
import { inLanguage, useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import styles from './Reminders.module.css'
import { openReminder, useReminders } from './reminders'

export function ReminderBars() {
  const { t } = useTranslation()
  const { shown, dismiss } = useReminders()
  return (
    <div className={styles.bars} role="log" aria-label={t('reminders.title')}>
      {shown.map((reminder) => (
        <div key={reminder.subject?.tasks?.[0] ?? 0} className={styles.bar} data-message>
          <Bell size={14} />
          <p className="clip">
            <strong>{inLanguage(reminder.title)}</strong> {inLanguage(reminder.body)}
          </p>
          <Button
            className="end"
            onClick={() => {
              dismiss(reminder)
              openReminder(reminder.task)
            }}
          >
            {t(reminder.task ? 'commands.open' : 'agenda.title')}
          </Button>
          <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(reminder)} />
        </div>
      ))}
    </div>
  )
}
