import { FileWarning } from 'lucide-react'
import { host, useStatus, write } from '@/api/client'
import { explain } from '@/api/error'
import { useResult, useStorage } from '@/api/queries'
import { inLanguage, useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Dialogs } from '@/ui/Dialog'
import { Notice } from '@/ui/Page'
import { showProblem, Toasts } from '@/ui/toast'
import styles from './Data.module.css'
import { formatKind, formatMoment } from './format'
import { chooseAnotherFile, openUsual } from './places'
import { restoreBackup, restoreFromFile } from './RestoreDialog'

/** Stands in for the whole app when the file can't be opened at the start. */
export function CannotOpen({ error }: { error: unknown }) {
  const { t } = useTranslation()
  const problem = useStatus((status) => status.problem)
  return (
    <main className={styles.cannotOpen}>
      <Notice
        icon={FileWarning}
        heading="h1"
        title={t('errors.cannotOpen')}
        text={problem ? inLanguage(problem.message) : explain(error)}
      >
        {problem && <WaysOut />}
      </Notice>
      <Dialogs />
      <Toasts />
    </main>
  )
}

/** For a file that is lost later on. The page stays beneath it, with whatever was being typed. */
export function ProblemBanner() {
  const problem = useStatus((status) => status.problem)
  if (!problem) return null
  return (
    <div className={styles.banner} role="alert" data-message>
      <p>{inLanguage(problem.message)}</p>
      <div className={styles.buttons}>
        <WaysOut />
      </div>
    </div>
  )
}

function WaysOut() {
  const { t } = useTranslation()
  const good = useResult('GetLatestGoodBackup', {}).data
  const storage = useStorage()
  const device = storage && !storage.pinned && host.device
  return (
    <>
      <Button onClick={() => write('Reopen', {}).catch(showProblem)}>{t('data.reopen')}</Button>
      {good?.name && (
        <Button look="primary" onClick={() => restoreBackup(good.name)}>
          {t('data.restore.latest', { when: formatMoment(good.at) })}
          {good.kind === 'before-restore' && ` (${formatKind(good)})`}
        </Button>
      )}
      <Button onClick={restoreFromFile}>{t('data.restore.fromFile')}</Button>
      {device && <Button onClick={() => chooseAnotherFile(device)}>{t('data.openAnother')}</Button>}
      {device && (!storage.usual || storage.size === 0) && (
        <Button onClick={() => openUsual(device)}>{t('data.openUsual')}</Button>
      )}
    </>
  )
}
