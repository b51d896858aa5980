import type { Rule } from '@/api/types'
import { weekdayName } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Select } from '@/ui/Select'
import styles from './Repeat.module.css'

type Choice = Pick<Rule, 'nth' | 'weekdays'>

export const LAST = -1
const MONDAY_TO_FRIDAY = [1, 2, 3, 4, 5]
const [MOST_DAYS, MOST_WEEKS] = [31, 4]

/** Which day of the month a rule falls on: the due date's own, or the nth day, weekday or Monday. */
export function MonthDay({ nth = 0, weekdays = [], onChange }: Choice & { onChange: (choice: Choice) => void }) {
  const { t } = useTranslation()
  const kinds = [
    { value: 'due', label: t('repeat.sameDay'), days: [] },
    { value: '', label: t('repeat.anyDay'), days: [] },
    { value: MONDAY_TO_FRIDAY.join(), label: t('repeat.workday'), days: MONDAY_TO_FRIDAY },
    ...[...MONDAY_TO_FRIDAY, 6, 0].map((day) => ({ value: String(day), label: weekdayName(day), days: [day] })),
  ]
  const most = (days: number[]) => (days.length > 0 ? MOST_WEEKS : MOST_DAYS)
  function chooseKind(kind: string) {
    const days = kinds.find(({ value }) => value === kind)?.days ?? []
    onChange({ weekdays: days, nth: kind === 'due' ? 0 : Math.min(nth || 1, most(days)) })
  }
  const places = Array.from({ length: most(weekdays) }, (_, index) => index + 1)
  return (
    <div className={styles.row}>
      <span aria-hidden>{t('repeat.on')}</span>
      {nth !== 0 && (
        <Select
          label={t('repeat.which')}
          value={String(nth)}
          onChange={(chosen) => onChange({ weekdays, nth: Number(chosen) })}
          options={[
            { value: String(LAST), label: t('repeat.last') },
            ...places.map((count) => ({ value: String(count), label: t('repeat.nth', { count, ordinal: true }) })),
          ]}
        />
      )}
      <Select
        label={t('repeat.dayOfMonth')}
        value={nth ? weekdays.join() : 'due'}
        onChange={chooseKind}
        options={kinds}
      />
    </div>
  )
}
