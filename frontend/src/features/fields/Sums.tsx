import { useTranslation } from 'react-i18next'
import { byName } from '@/lib/names'
import { useView } from '../views/current'
import { amountWording } from './values'

/** A group's totals in the number fields, as "Points 21". */
export function Sums({ sums = {} }: { sums?: Record<string, number> }) {
  const { t } = useTranslation()
  const text = byName(useView(({ fields }) => fields))
    .filter(({ ids }) => ids.some((id) => id in sums))
    .map(({ name, ids }) => `${name} ${amountWording(ids.reduce((sum, id) => sum + (sums[id] ?? 0), 0))}`)
    .join(' · ')
  return (
    text && (
      <span className="soft small clip" data-testid="sums" title={t('fields.sums', { text })}>
        Σ {text}
      </span>
    )
  )
}
