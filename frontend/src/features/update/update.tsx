import i18next from 'i18next'
import { FilePen } from 'lucide-react'
import { deferred } from '@/lib/deferred'
import { showDialog } from '@/ui/Dialog'
import type { MenuItem } from '@/ui/Menu'
import { finishDrafts } from '@/state/textDrafts'
import type { Target } from './UpdateDialog'

const UpdateDialog = deferred(async () => (await import('./UpdateDialog')).UpdateDialog)

/** Previews what a board would write into its document. With a task, only that task's parts are chosen at first. */
export async function openUpdate(target: Target) {
  await finishDrafts()
  showDialog({
    title: i18next.t('update.title'),
    wide: true,
    content: (close) => <UpdateDialog {...target} close={close} />,
  })
}

/** For a board's menu, which the palette lists too. */
export const updateItem = (boardId: string): MenuItem => ({
  label: i18next.t('update.command'),
  icon: FilePen,
  run: () => openUpdate({ boardId }),
})
