import i18next from 'i18next'
import { afterWrites } from '@/api/client'
import type { Device } from '@/api/host'
import type { Storage } from '@/api/types'
import { saveBeforeClosing } from '@/lib/closing'
import { Button } from '@/ui/Button'
import { DialogBody, DialogButtons, showDialog } from '@/ui/Dialog'
import { showProblem, showToast } from '@/ui/toast'
import { formatRisk } from './format'

// Where the file and its backups are kept. Only the window can change that.

async function change(run: () => Promise<unknown>, done: 'moved' | 'opened' | 'folderSet') {
  try {
    await saveBeforeClosing()
    await afterWrites(run)
    showToast({ message: i18next.t(`data.${done}`) })
  } catch (error) {
    showProblem(error)
  }
}

const choose = (device: Device, kind: 'folder' | 'data', title: string) =>
  device.choose(kind, title).catch((error) => void showProblem(error))

export const sendBackupsTo = (device: Device, folder: string) =>
  change(() => device.setBackupFolder(folder), 'folderSet')
export const moveTo = (device: Device, folder: string) => change(() => device.moveData(folder), 'moved')
export const openUsual = (device: Device) => change(() => device.openData(''), 'opened')

const folderOf = (path: string) => path.replace(/[^/\\]*$/, '')

/** Asks before the live file goes where it could be damaged, and offers that place for the backups. */
function unlessRisky(device: Device, folder: string, risk: string, goOn: () => unknown) {
  const { t } = i18next
  if (!risk) return goOn()
  showDialog({
    title: t('data.risk.title'),
    content(close) {
      const closing = (run: () => unknown) => () => {
        close()
        run()
      }
      return (
        <>
          <DialogBody>
            <p>{formatRisk(risk)}</p>
          </DialogBody>
          <DialogButtons>
            <Button look="primary" onClick={closing(() => sendBackupsTo(device, folder))}>
              {t('data.risk.backupsInstead')}
            </Button>
            <Button onClick={closing(goOn)}>{t('data.risk.anyway')}</Button>
          </DialogButtons>
        </>
      )
    },
  })
}

export async function chooseWhereToMove(device: Device) {
  const folder = await choose(device, 'folder', i18next.t('data.move'))
  if (folder) unlessRisky(device, folder.path, folder.risk, () => moveTo(device, folder.path))
}

export async function chooseAnotherFile(device: Device) {
  const file = await choose(device, 'data', i18next.t('data.openAnother'))
  if (file)
    unlessRisky(device, folderOf(file.path), file.risk, () => change(() => device.openData(file.path), 'opened'))
}

export async function chooseBackupFolder(device: Device) {
  const folder = await choose(device, 'folder', i18next.t('data.chooseFolder'))
  if (folder) sendBackupsTo(device, folder.path)
}

/** Takes the live file out of a synced or network folder, and leaves that folder the backups. */
export const keepOnlyBackupsThere = (device: Device, { path }: Storage) =>
  change(() => device.moveData('').then(() => device.setBackupFolder(folderOf(path))), 'moved')
