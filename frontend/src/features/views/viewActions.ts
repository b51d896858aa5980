import i18next from 'i18next'
import { Copy, Trash2 } from 'lucide-react'
import { write } from '@/api/client'
import { placed } from '@/api/order'
import { cached, optimistic, refetchWorkspace } from '@/api/queries'
import type { Place, View } from '@/api/types'
import { inLanguage } from '@/locales'
import { askForText } from '@/ui/ask'
import type { MenuEntry } from '@/ui/Menu'
import { orderItems, renameItem } from '@/ui/menuItems'
import { showToast } from '@/ui/toast'
import { useUnsavedSettings, useView } from '@/state/currentView'
import { discardTyping, finishTyping, useFilterField } from '@/state/filterField'
import { currentBoard, useLocation } from '@/state/navigation'
import { openSavedView } from '@/state/openView'
import { announce, mutate, whenUndone } from '@/features/undo/mutate'

/** Makes chips of what is typed, and reports whether all of it could be read. Saving without a term would change the meaning. */
async function readyToSave() {
  await finishTyping()
  const { text, mistake } = useFilterField.getState()
  if (mistake)
    showToast({ message: i18next.t('filter.notSaved', { reason: inLanguage(mistake.message) }), problem: true })
  if (text !== '') document.querySelector<HTMLElement>('[data-filter-field]')?.focus()
  return text === ''
}

function settingsToSave() {
  const { settings, query } = useView.getState()
  return { ...settings, filter: query.filter }
}

/** Puts the view back as it was saved. */
export function resetView() {
  discardTyping()
  const { key, builtIn, settings } = useView.getState()
  useUnsavedSettings.setState({
    [key]: builtIn && { ...settings, ...builtIn.query, boards: [currentBoard()?.id ?? ''] },
  })
}

export async function saveAsNewView() {
  const { t } = i18next
  if (!(await readyToSave())) return
  askForText({
    title: t('savedViews.saveAs'),
    label: t('common.name'),
    hint: t('savedViews.hint'),
    action: t('common.save'),
    async submit(name) {
      const settings = settingsToSave()
      const { key } = useView.getState()
      const { board, view } = useLocation.getState()
      const { id = '', step } = await write('CreateView', { name, settings })
      whenUndone(step, () => {
        if (useLocation.getState().view !== id) return
        useUnsavedSettings.setState({ [key]: settings })
        useLocation.setState({ board, view })
      })
      resetView() // What was changed there now has a view of its own.
      await openSavedView(id)
      announce(step)
    },
  })
}

export async function updateView() {
  const { key } = useView.getState()
  if (!(await readyToSave())) return
  const settings = settingsToSave()
  const draft = useUnsavedSettings.getState()[key]
  if (useView.getState().key !== key || !(await mutate('EditView', { view: key, settings }))) return
  await refetchWorkspace()
  if (useUnsavedSettings.getState()[key] === draft) useUnsavedSettings.setState({ [key]: undefined })
}

export function moveView(id: string, place: Place) {
  const reordered = optimistic.workspace((workspace) => {
    const view = workspace.views.find((candidate) => candidate.id === id)
    return view ? { ...workspace, views: placed(workspace.views, view, place, (v) => v.id) } : workspace
  })
  return mutate('EditView', { view: id, place }, { optimistic: reordered, quiet: true })
}

export function viewMenu({ id, name, boardId }: View): MenuEntry[] {
  const { t } = i18next
  const siblings = cached.workspace().views.filter((view) => view.boardId === boardId)
  return [
    renameItem(name, (text) => write('EditView', { view: id, name: text })),
    { label: t('commands.duplicate'), icon: Copy, run: () => mutate('DuplicateView', { view: id }) },
    ...orderItems(siblings, id, (place) => moveView(id, place)),
    'separator',
    { label: t('savedViews.delete'), icon: Trash2, run: () => mutate('DeleteView', { view: id }) },
  ]
}
