import i18next from 'i18next'
import { pressed } from '@/lib/keyboard'
import { failure, toServiceError } from './error'
import type { Host } from './host'
import type { Method, OfferedFile, Reminder, RequestOf, ResultOf, Status } from './types'
import type * as Native from './wailsjs/go/desktop/Host'

interface Events {
  status: [Status]
  drop: [x: number, y: number, files: [OfferedFile, ...OfferedFile[]]]
  closing: []
  reminder: [Reminder]
  openReminder: [task: number]
}

/** What Wails puts on `window`. */
export interface Wails {
  go: {
    app: { Service: { [M in Method]: (request: RequestOf<M>) => Promise<ResultOf<M>> } }
    desktop: { Host: typeof Native }
  }
  runtime: {
    EventsOn<E extends keyof Events>(name: E, listener: (...data: Events[E]) => void): void
    ClipboardGetText(): Promise<string>
    ClipboardSetText(text: string): Promise<boolean>
    OnFileDrop(listener: () => void, useDropTarget: boolean): void
  }
}

const explained = (error: unknown) => Promise.reject(toServiceError(error instanceof Error ? error.message : error))

const QUIET_MS = 150

/** WebKit hands keys to the page one at a time, so the last few can arrive after the request to close. */
async function typingEnded() {
  for (let typed = true; typed; ) {
    typed = await new Promise((resolve) => {
      window.addEventListener('input', () => resolve(true), { capture: true, once: true })
      setTimeout(() => resolve(false), QUIET_MS)
    })
  }
}

/** On macOS nothing else answers this key. It is handled here on every system, so that there is one way to test. */
function listenForPlainPaste(runtime: Wails['runtime']) {
  window.addEventListener('keydown', async (event) => {
    if (!pressed(event, '$mod+Shift+v')) return
    event.preventDefault()
    const text = await runtime.ClipboardGetText().catch(() => '')
    if (!text) return
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    const paste = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })
    // A paste that the page makes inserts nothing by itself, and only this command can be undone in a field.
    if (document.activeElement?.dispatchEvent(paste)) document.execCommand('insertText', false, text)
  })
}

export function windowHost({ go, runtime }: Wails): Host {
  listenForPlainPaste(runtime)
  const native = go.desktop.Host
  async function choose(kind: string, title: string) {
    const chosen = await native.ChoosePath({ kind, title }).catch(explained)
    return chosen.path ? chosen : undefined
  }
  return {
    async connect(onStatus) {
      runtime.EventsOn('status', onStatus)
      onStatus(await native.Ready({}).catch(explained))
    },

    call: (method, request) => go.app.Service[method](request).catch(explained),

    async openLink(url) {
      await native.OpenLink({ url }).catch(explained)
    },

    copyText: (text) => runtime.ClipboardSetText(text),

    print: () => native.Print({}),

    async chooseFile() {
      const { t } = i18next
      const wording = { title: t('import.title'), documents: t('import.documents'), allFiles: t('import.allFiles') }
      const file = await native.ChooseFile(wording).catch(explained)
      return file.name ? file : undefined
    },

    saveFile: (name, text, data) => native.SaveFile({ name, text, data }).catch(explained),

    onFileDrop(receive) {
      // On Windows, Go hears of a drop only while the page listens too.
      runtime.OnFileDrop(() => {}, false)
      runtime.EventsOn('drop', (x, y, files) => {
        const asDocument = () =>
          files.length > 1 ? Promise.reject(failure('errors.oneFile')) : native.ReadDropped(files[0]).catch(explained)
        receive({ x, y, files, asDocument })
      })
    },

    chooseAttachments: () => native.ChooseAttachments({ title: i18next.t('files.title') }).catch(explained),

    // WebKitGTK puts no picture in a paste event.
    async pastedPictures() {
      const type = 'image/png'
      const item = (await navigator.clipboard.read()).find(({ types }) => types.includes(type))
      return item ? [new File([await item.getType(type)], 'image.png', { type })] : []
    },

    saveAttachment: (number, name) => native.SaveAttachment({ number, name }).catch(explained),

    pictureAddress: (picture) => `/api/picture?${new URLSearchParams(picture)}`,

    saveCopy: (format) => native.SaveCopy({ format }).catch(explained),

    async chooseBackup() {
      const file = await choose('backup', i18next.t('data.restore.fromFile'))
      return file && (() => native.PreviewRestore({ path: file.path }).catch(explained))
    },

    onReminder(show, open) {
      runtime.EventsOn('reminder', show)
      runtime.EventsOn('openReminder', open)
      return (language) => native.Remind({ language })
    },

    device: {
      choose,
      links: (board) => native.GetLinks({ board }).catch(explained),
      readLinked: (source) => native.ReadLinked({ source }).catch(explained),
      confirmLink: (source) => native.ConfirmLink({ source }).catch(explained),
      syncAndWrite: (request) => native.SyncAndWrite(request).catch(explained),
      writeBack: (source) => native.WriteBack({ source }).catch(explained),
      updateDocument: (request) => native.UpdateDocument(request).catch(explained),
      moveData: (path) => native.MoveData({ path }).catch(explained),
      openData: (path) => native.OpenData({ path }).catch(explained),
      setBackupFolder: (path) => native.SetBackupFolder({ path }).catch(explained),
      reveal: (backups) => native.Reveal({ backups }).catch(explained),
    },

    onClose(save) {
      runtime.EventsOn('closing', async () => {
        await typingEnded()
        await native.Close({ saved: await save() })
      })
    },
  }
}
