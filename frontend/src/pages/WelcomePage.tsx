import { ClipboardPaste } from 'lucide-react'
import { keyLabel } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { chooseFile, loadSample, openImport } from '@/features/import/openDocument'
import { createBoard } from '@/features/templates/NewBoard'
import styles from './WelcomePage.module.css'

/** What a file with no boards shows. */
export function WelcomePage() {
  const { t } = useTranslation()
  return (
    <div className={styles.welcome}>
      <h1>{t('welcome.title')}</h1>
      <p className="soft">{t('welcome.text')}</p>
      <button type="button" className={styles.target} onClick={() => openImport()}>
        <ClipboardPaste size={26} strokeWidth={1.5} />
        <strong>{t('welcome.paste', { keys: keyLabel('$mod+v') })}</strong>
        <span className="soft">{t('welcome.drop')}</span>
      </button>
      <div className={styles.actions}>
        <Button look="primary" onClick={loadSample}>
          {t('import.sample')}
        </Button>
        <Button onClick={chooseFile}>{t('welcome.open')}</Button>
        <Button onClick={createBoard}>{t('welcome.empty')}</Button>
      </div>
      <p className="soft small">{t('welcome.privacy')}</p>
    </div>
  )
}
