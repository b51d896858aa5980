import i18next from 'i18next'
import { afterWrites, host, write } from '@/api/client'
import { showProblem, showToast } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { finishDrafts } from '@/state/textDrafts'
import { restoreFromFile } from './RestoreDialog'

async function backUpNow() {
  const { t } = i18next
  showToast({ message: t('data.backingUp') })
  try {
    await finishDrafts()
    await write('BackUpNow', {})
    showToast({ message: t('data.backedUp') })
  } catch (error) {
    showProblem(error)
  }
}

const saveCopy = (format: 'db' | 'json') => async () => {
  await finishDrafts()
  afterWrites(() => host.saveCopy(format)).then(
    (saved) => saved && showToast({ message: i18next.t('data.copySaved') }),
    showProblem,
  )
}

export const dataCommands = {
  backUp: { name: 'data.backUpNow', run: backUpNow },
  saveCopy: { name: 'data.saveCopy', run: saveCopy('db') },
  exportAll: { name: 'data.exportAll', run: saveCopy('json') },
  restore: { name: 'data.restore.fromFile', run: () => restoreFromFile() },
} satisfies Record<string, Command>
