import { TriangleAlert } from 'lucide-react'
import type { Preview } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import { useSelectedLine } from './draft'
import styles from './Import.module.css'

const MOST_SHOWN = 100

export function Warnings({ warnings }: { warnings: Preview['warnings'] }) {
  const { t } = useTranslation()
  if (warnings.length === 0) return null
  const shown = warnings.slice(0, MOST_SHOWN).map((warning, key) => ({ ...warning, key }))
  return (
    <ul className={styles.warnings} aria-label={t('import.warnings')}>
      {shown.map(({ line, message, key }) => (
        <li key={key}>
          <button type="button" onClick={() => useSelectedLine.setState({ line, by: 'preview' })}>
            <TriangleAlert size={13} />
            {line ? t('import.warning', { line, message: inLanguage(message) }) : inLanguage(message)}
          </button>
        </li>
      ))}
      {warnings.length > MOST_SHOWN && (
        <li className="soft">{t('import.moreWarnings', { count: warnings.length - MOST_SHOWN })}</li>
      )}
    </ul>
  )
}
