import { formatEstimate, formatWork } from '@/lib/estimate'
import { byName } from '@/lib/names'
import { useTranslation } from '@/locales'
import { useView } from '@/state/currentView'
import { formatAmount } from './values'

/** A group's totals in the number fields, as "Points 21". Where subtasks are out of sight, it says that they count. */
export function Sums({ sums = {}, withSubtasks }: { sums?: Record<string, number>; withSubtasks?: boolean }) {
  const { t } = useTranslation()
  const text = byName(useView(({ fields }) => fields))
    .filter(({ ids }) => ids.some((id) => id in sums))
    .map(({ name, ids }) => `${name} ${formatAmount(ids.reduce((sum, id) => sum + (sums[id] ?? 0), 0))}`)
    .join(' · ')
  return (
    text && (
      <span className="soft small clip" data-testid="sums" title={t('fields.sums', { text })}>
        Σ {withSubtasks ? t('fields.withSubtasks', { text }) : text}
      </span>
    )
  )
}

/** The total of a group's estimates, to stand after its count. */
export function TotalWork({ minutes = 0 }: { minutes?: number }) {
  const { t } = useTranslation()
  return (
    minutes > 0 && (
      <span
        className="soft small nowrap"
        data-testid="work"
        title={t('estimate.total', { work: formatEstimate(minutes) })}
      >
        · {formatWork(minutes)}
      </span>
    )
  )
}
