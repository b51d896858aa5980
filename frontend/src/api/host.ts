import type {
  DocumentFile,
  LinkState,
  Method,
  OfferedFile,
  Reminder,
  RequestOf,
  RestorePreview,
  ResultOf,
  Status,
} from './types'

/** A file that has not been read yet. The window keeps one that was chosen or dropped in Go. */
export type Attachable = File | OfferedFile

/** Files that were dropped at a point of the page. */
export interface Drop {
  x: number
  y: number
  files: Attachable[]
  /** Reads them as one document to import. */
  asDocument(): Promise<DocumentFile>
}

/** What only the window can do, as it takes paths on this computer. An empty path is the usual place. */
export interface Device {
  /** Resolves to nothing if the user cancels. `risk` is as in Storage. */
  choose(kind: 'folder' | 'data', title: string): Promise<{ path: string; risk: string } | undefined>
  moveData(folder: string): Promise<unknown>
  openData(file: string): Promise<unknown>
  setBackupFolder(folder: string): Promise<unknown>
  reveal(backups: boolean): Promise<unknown>

  /** The files that a board follows. The others take the id of one of those documents. */
  links(board: string): Promise<LinkState[]>
  readLinked(source: string): Promise<string>
  confirmLink(source: string): Promise<unknown>
  syncAndWrite(request: RequestOf<'Sync'>): Promise<ResultOf<'Sync'>>
  writeBack(source: string): Promise<{ ticked: number[]; unticked: number[] }>
  updateDocument(request: RequestOf<'UpdateKeptDocument'>): Promise<ResultOf<'UpdateKeptDocument'>>
}

/** What the page runs in: the native window, or a browser. */
export interface Host {
  /** Resolves once the Service can be called, and reports each status from then on. */
  connect(onStatus: (status: Status | 'offline') => void): Promise<void>
  call<M extends Method>(method: M, request: RequestOf<M>): Promise<ResultOf<M>>
  openLink(url: string): Promise<void>
  copyText(text: string): Promise<unknown>
  /** Shows the system's dialog for printing the page. */
  print(): Promise<unknown>
  /** Resolves to nothing if the user cancels. */
  chooseFile(): Promise<DocumentFile | undefined>
  /** Offers a text, or else bytes in base64, under a suggested name. Resolves to false if the user cancels. */
  saveFile(name: string, text: string, data?: string): Promise<boolean>
  onFileDrop(receive: (drop: Drop) => void): void
  /** Resolves to no files if the user cancels. */
  chooseAttachments(): Promise<Attachable[]>
  /** The pictures on the clipboard that a paste event leaves out. It is to be called during one. */
  pastedPictures(): Promise<File[]>
  /** Resolves to false if the user cancels. */
  saveAttachment(number: number, name: string): Promise<boolean>
  /** The address of a stored picture or, in the window, of one beside a linked document. */
  pictureAddress(picture: { hash: string } | { source: string; path: string }): string
  /** Writes all the data to a file of the user's choice, and reports whether they chose one. */
  saveCopy(format: 'db' | 'json'): Promise<boolean>
  /** Resolves to a way to check the file that the user chose, or to nothing. */
  chooseBackup(): Promise<(() => Promise<RestorePreview>) | undefined>
  /**
   * `show` gets the reminders that the system can't, and `open` the task of one that was clicked there.
   * The result looks for one at once, and sets their language.
   */
  onReminder(show: (reminder: Reminder) => void, open: (task: number) => void): (language: string) => void
  device?: Device
  /** `save` gets a last chance to store what is being typed, and reports whether it could. */
  onClose(save: () => Promise<boolean>): void
}
