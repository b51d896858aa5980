import { host } from '@/api/client'
import type { DocumentFile } from '@/api/types'
import { send, useSending } from '@/api/upload'
import { isInPopup, isTextField } from '@/lib/keyboard'
import { language } from '@/locales'
import { dismissToast } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { useView } from '@/state/currentView'
import { goTo, useLocation } from '@/state/navigation'
import { useMatch } from '@/state/shownTasks'
import { pastedText } from '@/features/paste/pastedText'
import { reviewFile, reviewText } from '@/features/sync/review'
import { changeDraft, chooseInDraft, replaceText } from './draft'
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
  if (useLocation.getState().page === 'sync') return reviewFile(arriving, encoding)
  let file: DocumentFile | undefined
  try {
    file = await arriving
    if (!file) return
    if (file.upload) showUpload(file.upload, file.name)
    else replaceText(await host.call('DecodeDocument', { data: file.data, encoding }), { file, encoding })
  } catch (error) {
    changeDraft({ unread: { file, error }, encoding })
  }
  openImport()
}

function showUpload(id: string, name: string, pasted?: string) {
  chooseInDraft({ upload: { id, name, pasted, encoding: '', table: {}, keepAll: false }, unread: undefined, list: '' })
}

export async function loadPasted(text: string, format: string) {
  try {
    showUpload(await send(host, new File([text], ''), format), '', text)
  } catch (error) {
    changeDraft({ unread: { error } })
  }
  openImport()
}

/** Takes a paste that is a table, or another tool's export, and nothing else. Reports whether it was. */
export async function loadIfTableOrExport(text: string): Promise<boolean> {
  // What is too large to ask about is refused as a document, with its limit.
  const format = await host.call('RecognizeFormat', { text }).catch(() => '')
  if (format) await loadPasted(text, format)
  return format !== ''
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
  const clipboard = readClipboard(event.clipboardData)
  if (useLocation.getState().page === 'sync') return reviewText(await pastedText(clipboard))
  if (await loadIfTableOrExport(clipboard.plain)) return
  const text = await pastedText(clipboard)
  if (!/[\r\n]/.test(text.trim())) return
  replaceText(text)
  openImport()
}

export function listenForDocuments() {
  window.addEventListener('paste', onPaste)
  useSending.subscribe(({ file }) => file?.name && useLocation.getState().page !== 'sync' && openImport())
}

export const importCommands = {
  import: { name: 'commands.import', keys: ['i'], run: () => openImport() },
} satisfies Record<string, Command>
