import type { ReactNode } from 'react'
import { host } from '@/api/client'
import type { Reminders } from '@/api/types'
import { formatDate } from '@/lib/days'
import { useTranslation } from '@/locales'
import { LabelledCheckbox } from '@/ui/Checkbox'
import { Select } from '@/ui/Select'
import settings from '@/ui/settings.module.css'
import { changePreferences, usePreferences } from '@/state/preferences'

const DAYS_AHEAD = [0, 1, 2, 3, 5, 7, 14, 30]
const HALF_HOURS = Array.from({ length: 48 }, (_, n) => `${String(n >> 1).padStart(2, '0')}:${n % 2 ? 30 : '00'}`)

export function ReminderSettings() {
  const { t } = useTranslation()
  const reminders = usePreferences((preferences) => preferences.reminders)
  if (!reminders) return null
  const change = (fields: Partial<Reminders>) => changePreferences({ reminders: { ...reminders, ...fields } })
  const row = (kind: 'soon' | 'overdue' | 'summary', detail?: ReactNode) => (
    <div className={settings.row}>
      <LabelledCheckbox
        label={t(`reminders.${kind}`)}
        checked={reminders[kind]}
        onChange={() => change({ [kind]: !reminders[kind] })}
      />
      {detail}
    </div>
  )
  return (
    <>
      {row(
        'soon',
        <Select
          label={t('reminders.daysAhead')}
          value={String(reminders.daysAhead)}
          onChange={(days) => change({ daysAhead: Number(days) })}
          options={DAYS_AHEAD.map((count) => ({
            value: String(count),
            label: count === 0 ? t('reminders.onTheDay') : t('reminders.ahead', { count }),
          }))}
        />,
      )}
      {row('overdue')}
      {row(
        'summary',
        <Select
          label={t('reminders.summaryAt')}
          value={reminders.summaryAt}
          onChange={(summaryAt) => change({ summaryAt })}
          options={HALF_HOURS.map((value) => ({
            value,
            label: formatDate(new Date(`2023-01-01T${value}`), { timeStyle: 'short' }),
          }))}
        />,
      )}
      <p className={`${settings.text} soft`}>{t(host.device ? 'reminders.inWindow' : 'reminders.inBrowser')}</p>
    </>
  )
}
