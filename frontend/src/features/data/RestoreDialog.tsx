import i18next from 'i18next'
import { useEffect, useState } from 'react'
import { afterWrites, host, write } from '@/api/client'
import { explain } from '@/api/error'
import type { RestorePreview } from '@/api/types'
import { saveBeforeClosing } from '@/lib/closing'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { DialogButtons, DialogText, showDialog } from '@/ui/Dialog'
import { Problem } from '@/ui/TextField'
import { showProblem, showToast } from '@/ui/toast'
import { BackupSearch } from './BackupSearch'
import styles from './Data.module.css'
import { formatContents, formatMoment } from './format'

function showRestore(check: () => Promise<RestorePreview>) {
  const checking = afterWrites(check)
  checking.catch(() => {}) // The dialog shows it.
  showDialog({
    title: i18next.t('data.restore.title'),
    content: (close) => <Restore checking={checking} close={close} />,
  })
}

export const restoreBackup = (backup: string) => showRestore(() => host.call('PreviewRestore', { backup }))

/** What a message offers, to reverse a restore. */
export const goBackTo = (backup: string) => ({
  label: i18next.t('data.restore.reverse'),
  run: () => restoreBackup(backup),
})

export async function restoreFromFile() {
  const check = await host.chooseBackup().catch((error) => void showProblem(error))
  if (check) showRestore(check)
}

function Restore({ checking, close }: { checking: Promise<RestorePreview>; close: () => void }) {
  const { t } = useTranslation()
  const [preview, setPreview] = useState<RestorePreview>()
  const [busy, setBusy] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  useEffect(() => void checking.then(setPreview, setFailure), [checking])

  async function restore(id: string) {
    setBusy(true)
    try {
      await saveBeforeClosing() // What is being typed belongs with the data that is set aside.
      const { backup, path } = await write('Restore', { id })
      close()
      const message = path && !backup ? t('data.restore.damagedKept', { path }) : t('data.restore.done')
      showToast({ message, actions: backup ? [goBackTo(backup)] : [] })
    } catch (refusal) {
      setFailure(refusal)
      setBusy(false)
    }
  }

  return (
    <>
      <DialogText>
        {preview ? <Summary preview={preview} /> : !failure && <p className="soft">{t('data.restore.checking')}</p>}
        <Problem>{failure ? explain(failure) : ''}</Problem>
      </DialogText>
      <DialogButtons>
        <Button onClick={close}>{t('common.cancel')}</Button>
        <Button look="primary" disabled={!preview || busy} onClick={() => preview && restore(preview.id)}>
          {t(busy ? 'data.restore.busy' : 'data.restore.action')}
        </Button>
      </DialogButtons>
    </>
  )
}

function Summary({ preview: { id, name, contents, present } }: { preview: RestorePreview }) {
  const { t } = useTranslation()
  return (
    <>
      <div className={styles.summary}>
        <strong>{name}</strong>
        <p>{formatContents(contents)}</p>
        {contents.changed && (
          <p className="soft">{t('data.restore.changed', { when: formatMoment(contents.changed) })}</p>
        )}
        <dl>
          {contents.boards.map((board) => (
            <div key={board.name}>
              <dt className="clip">{board.name}</dt>
              <dd className="soft">{t('counts.tasks', { count: board.tasks })}</dd>
            </div>
          ))}
        </dl>
      </div>
      <BackupSearch id={id} />
      <p>
        {present
          ? t('data.restore.replaces', { contents: formatContents(present) })
          : t('data.restore.replacesDamaged')}
      </p>
    </>
  )
}
