import { FileUp } from 'lucide-react'
import { useProgress } from '@/api/queries'
import type { Progress } from '@/api/types'
import { useTranslation } from '@/locales'
import { Notice } from '@/ui/Page'
import styles from './Upload.module.css'

/** Without a total, it only shows that something is under way. */
function Meter({ label, done = 0, total }: Partial<Progress> & { label: string }) {
  return (
    <span
      className={styles.meter}
      role="progressbar"
      aria-label={label}
      aria-valuemax={total}
      aria-valuenow={total ? done : undefined}
    >
      <span style={total ? { width: `${(100 * done) / total}%` } : undefined} />
    </span>
  )
}

export function Sending({ name, ...progress }: Partial<Progress> & { name: string }) {
  const label = useTranslation().t('formats.reading', { name })
  return (
    <Notice icon={FileUp} title={label}>
      <Meter label={label} {...progress} />
    </Notice>
  )
}

export function Creating({ upload }: { upload: string }) {
  const { t } = useTranslation()
  const progress = useProgress(upload)
  return (
    <>
      <Meter label={t('import.creating')} {...progress} />
      <span className="soft">{progress?.total ? t('formats.creating', { ...progress }) : t('formats.preparing')}</span>
    </>
  )
}
