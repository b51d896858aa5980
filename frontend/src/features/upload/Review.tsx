import { CircleCheck } from 'lucide-react'
import type { SyncChange, UploadPreview } from '@/api/types'
import { useTranslation } from '@/locales'
import { Notice } from '@/ui/Page'
import { changeUpload } from '@/features/import/draft'
import { Change } from '@/features/sync/Changes'
import styles from './Review.module.css'

type UpdateReview = NonNullable<UploadPreview['review']>

/** What an update from a table would change, with a box to decline each row's part. */
export function Review({ review, decline }: { review: UpdateReview; decline: string[] }) {
  const { t } = useTranslation()
  const { changes, more, leftOut } = review
  if (changes.length === 0)
    return <Notice icon={CircleCheck} title={t('formats.review.nothing')} text={t('formats.review.nothingText')} />
  const groups = [
    ['changed', changes.filter(({ number }) => number > 0)],
    ['added', changes.filter(({ number }) => number === 0)],
  ] as const
  const toggle = (key: string) =>
    changeUpload({ decline: decline.includes(key) ? decline.filter((other) => other !== key) : [...decline, key] })
  return (
    <div className={styles.review}>
      {groups.map(
        ([kind, rows]) =>
          rows.length > 0 && (
            <section key={kind} aria-label={t(`formats.review.${kind}`)}>
              <h2>{t(`formats.review.${kind}`)}</h2>
              <ul>
                {rows.map((change) => (
                  <Row
                    key={change.key}
                    change={change}
                    taken={!decline.includes(change.key) && !leftOut.includes(change.key)}
                    toggle={() => toggle(change.key)}
                    follows={leftOut.includes(change.key)}
                  />
                ))}
              </ul>
            </section>
          ),
      )}
      {more > 0 && <p className="soft">{t('formats.review.more', { count: more })}</p>}
    </div>
  )
}

interface RowProps {
  change: SyncChange
  taken: boolean
  /** It is left out because the new task above it is. */
  follows: boolean
  toggle: () => void
}

function Row({ change: { number, marker, title, under, line, fields }, taken, follows, toggle }: RowProps) {
  const { t } = useTranslation()
  return (
    <li className={styles.row} data-taken={taken}>
      <label>
        <input type="checkbox" checked={taken} disabled={follows} onChange={toggle} />
        {(marker || number > 0) && <span className="soft">{marker || `#${number}`}</span>}
        <strong className="clip" title={title}>
          {title}
        </strong>
        {under && <span className="soft clip">{t('formats.review.under', { title: under })}</span>}
        <span className="soft end">{t('formats.review.row', { line })}</span>
      </label>
      {fields.map((difference) => (
        <Change key={difference.field} difference={difference} />
      ))}
    </li>
  )
}
