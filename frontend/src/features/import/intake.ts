import { host } from '@/api/client'
import type { DocumentFile } from '@/api/types'
import { isInPopup, isTextField } from '@/lib/keyboard'
import { language } from '@/locales'
import { dismissToast } from '@/ui/toast'
import { goTo, useLocation } from '../shell/navigation'
import { useView } from '../views/current'
import { useMatch } from '../views/match'
import { changeDraft, replaceText } from './draft'
import { pastedText } from './paste/pastedText'
import sampleEn from './samples/en.md?raw'
import sampleZh from './samples/zh.md?raw'

// The ways in which a document reaches the import page.

/** Unless a board is named, the tasks go to a new one, or to the board on screen if it is still empty. */
export function openImport(board?: string) {
  const { page } = useLocation.getState()
  if (page === 'import') return
  const empty = page === 'board' && useMatch.getState()?.total === 0 ? (useView.getState().board?.id ?? '') : ''
  changeDraft({ board: board ?? empty, list: '' })
  dismissToast()
  goTo('import')
}

export function loadSample() {
  replaceText(language() === 'zh' ? sampleZh : sampleEn)
  openImport()
}

export async function loadFile(arriving: Promise<DocumentFile | undefined>, encoding = '') {
  let file: DocumentFile | undefined
  try {
    file = await arriving
    if (!file) return
    replaceText(await host.call('DecodeDocument', { data: file.data, encoding }), { file, encoding })
  } catch (error) {
    changeDraft({ unread: { file, error }, encoding })
  }
  openImport()
}

export const chooseFile = () => loadFile(host.chooseFile())

/** In WebKitGTK `types` can be empty while `getData` works, so both kinds are simply asked for. */
export const readClipboard = (data: DataTransfer | null) => ({
  html: data?.getData('text/html') ?? '',
  plain: data?.getData('text/plain') ?? '',
})

async function onPaste(event: ClipboardEvent) {
  if (event.defaultPrevented || isTextField(event.target) || isInPopup(event.target)) return
  event.preventDefault() // Or the editor, once it has the focus, would get the same paste.
  const text = await pastedText(readClipboard(event.clipboardData))
  if (!/[\r\n]/.test(text.trim())) return
  replaceText(text)
  openImport()
}

export function listenForDocuments() {
  window.addEventListener('paste', onPaste)
  host.onFileDrop(loadFile)
}
