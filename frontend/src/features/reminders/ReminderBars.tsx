import { Bell, X } from 'lucide-react'
import { inLanguage, useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import styles from './Reminders.module.css'
import { dismissReminder, openReminder, useReminders } from './reminders'

export function ReminderBars() {
  const { t } = useTranslation()
  return (
    <div className={styles.bars} role="log" aria-label={t('reminders.title')}>
      {useReminders().map(({ id, title, body, task }) => (
        <div key={id} className={styles.bar} data-message>
          <Bell size={14} />
          <p className="clip">
            <strong>{inLanguage(title)}</strong> {inLanguage(body)}
          </p>
          <Button
            className="end"
            onClick={() => {
              dismissReminder(id)
              openReminder(task)
            }}
          >
            {t(task ? 'commands.open' : 'agenda.title')}
          </Button>
          <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismissReminder(id)} />
        </div>
      ))}
    </div>
  )
}
