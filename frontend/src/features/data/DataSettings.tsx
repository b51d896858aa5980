import { TriangleAlert } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { host } from '@/api/client'
import type { Storage } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import page from '@/ui/settings.module.css'
import { showProblem } from '@/ui/toast'
import styles from './Data.module.css'
import { dataCommands } from './dataCommands'
import { formatKind, formatMoment, formatRisk, formatSize } from './format'
import {
  chooseAnotherFile,
  chooseBackupFolder,
  chooseWhereToMove,
  keepOnlyBackupsThere,
  moveTo,
  sendBackupsTo,
} from './places'
import { restoreBackup } from './RestoreDialog'

const { device } = host
const SHOWN_AT_FIRST = 5

export function FileSettings({ storage }: { storage: Storage }) {
  const { t } = useTranslation()
  const movable = !storage.pinned && device
  return (
    <>
      <div className={page.text}>
        <p>
          <code>{storage.path}</code> <span className="soft">· {formatSize(storage.size)}</span>
        </p>
        <p className="soft">{t('data.fileHint')}</p>
        <div className={styles.buttons}>
          {device && <Button onClick={() => device.reveal(false).catch(showProblem)}>{t('data.reveal')}</Button>}
          {movable && <Button onClick={() => chooseWhereToMove(movable)}>{t('data.move')}</Button>}
          {movable && !storage.usual && <Button onClick={() => moveTo(movable, '')}>{t('data.moveBack')}</Button>}
          {movable && <Button onClick={() => chooseAnotherFile(movable)}>{t('data.openAnother')}</Button>}
        </div>
        {!movable && <p className="soft small">{t(storage.pinned ? 'data.pinned' : 'data.windowOnly')}</p>}
      </div>
      {storage.risk && (
        <Warning text={formatRisk(storage.risk)}>
          {movable && !storage.usual && (
            <Button onClick={() => keepOnlyBackupsThere(movable, storage)}>{t('data.risk.moveOut')}</Button>
          )}
        </Warning>
      )}
    </>
  )
}

function Warning({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className={styles.warning}>
      <TriangleAlert size={15} />
      <p>{text}</p>
      {children}
    </div>
  )
}

export function BackupSettings({
  storage: { backups, backupFolder, folderChosen, backupFailure },
}: {
  storage: Storage
}) {
  const { t } = useTranslation()
  const [all, setAll] = useState(false)
  const shown = all ? backups : backups.slice(0, SHOWN_AT_FIRST)
  return (
    <>
      <div className={page.text}>
        <div className={styles.buttons}>
          {Object.values(dataCommands).map((command) => (
            <Button
              key={command.name}
              look={command === dataCommands.backUp ? 'primary' : 'plain'}
              onClick={command.run}
            >
              {t(command.name)}
            </Button>
          ))}
        </div>
      </div>
      <div className={page.text}>
        <code>{backupFolder}</code>
        <p className="soft">{t('data.backupsHint')}</p>
        {device && (
          <div className={styles.buttons}>
            <Button onClick={() => device.reveal(true).catch(showProblem)}>{t('data.revealBackups')}</Button>
            <Button onClick={() => chooseBackupFolder(device)}>{t('data.chooseFolder')}</Button>
            {folderChosen && <Button onClick={() => sendBackupsTo(device, '')}>{t('data.usualFolder')}</Button>}
          </div>
        )}
      </div>
      {backupFailure && <Warning text={inLanguage(backupFailure.message)} />}
      {backups.length === 0 && <p className={`${page.text} soft`}>{t('data.noBackups')}</p>}
      {shown.map((backup) => (
        <div key={backup.path} className={styles.backup} data-testid="backup">
          <time dateTime={backup.at}>{formatMoment(backup.at)}</time>
          <span className="soft clip">
            {formatKind(backup)} · {formatSize(backup.size)}
          </span>
          <Button
            look="quiet"
            className="end"
            aria-label={t('data.restore.named', { when: formatMoment(backup.at), kind: formatKind(backup) })}
            onClick={() => restoreBackup(backup.name)}
          >
            {t('data.restore.one')}
          </Button>
        </div>
      ))}
      {shown.length < backups.length && (
        <div className={styles.backup}>
          <Button look="quiet" onClick={() => setAll(true)}>
            {t('common.showMore', { count: backups.length - shown.length })}
          </Button>
        </div>
      )}
    </>
  )
}
