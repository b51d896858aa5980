import { TriangleAlert } from 'lucide-react'
import type { UploadPreview } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import styles from './Upload.module.css'

export function Report({ warnings, total }: { warnings: UploadPreview['warnings']; total: number }) {
  const { t } = useTranslation()
  if (total === 0) return null
  const shown = warnings.map(({ line, message }, key) => ({ line, message: inLanguage(message), key }))
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <section className={styles.report} aria-label={t('formats.report')} tabIndex={0}>
      <h2>{t('formats.report')}</h2>
      <ul>
        {shown.map(({ line, message, key }) => (
          <li key={key}>
            <TriangleAlert size={13} />
            {line ? t('formats.row', { line, message }) : message}
          </li>
        ))}
        {total > shown.length && <li className="soft">{t('import.moreWarnings', { count: total - shown.length })}</li>}
      </ul>
    </section>
  )
}
