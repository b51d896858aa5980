import { Equal } from 'lucide-react'
import { useResult } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Notice, Pending } from '@/ui/Page'
import { PriceTag } from '@/features/sync/PriceTag'
import { TextChanges } from '@/features/sync/TextChanges'
import styles from './Document.module.css'
import type { Shown } from './reading'

/** What changed between two versions, from the earlier to the later. */
export function Comparison({ shown, against }: { shown: Shown; against: number }) {
  const { t } = useTranslation()
  const [from, to] = [Math.min(against, shown.version), Math.max(against, shown.version)]
  const { data, error } = useResult('CompareVersions', { document: shown.source.id, from, version: to })
  const price = to === from + 1 ? shown.versions[to - 1]?.price : undefined
  if (!data) return <Pending error={error} />
  if (data.changes.length === 0) return <Notice icon={Equal} title={t('document.same')} />
  return (
    <div className={styles.comparison}>
      {price && <PriceTag title={t('price.ofVersion', { number: to })} price={price} />}
      <TextChanges label={t('document.comparing', { from, to })} changes={data.changes} />
    </div>
  )
}
