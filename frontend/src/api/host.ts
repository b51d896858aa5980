import type { DocumentFile, Method, RequestOf, ResultOf, Status } from './types'

/** What the page runs in: the native window, or a browser. */
export interface Host {
  /** Resolves once the Service can be called, and reports each status from then on. */
  connect(onStatus: (status: Status | 'offline') => void): Promise<void>
  call<M extends Method>(method: M, request: RequestOf<M>): Promise<ResultOf<M>>
  openLink(url: string): Promise<void>
  /** Resolves to nothing if the user cancels. */
  chooseFile(): Promise<DocumentFile | undefined>
  onFileDrop(receive: (file: Promise<DocumentFile>) => void): void
  /** `save` gets a last chance to store what is being typed, and reports whether it could. */
  onClose(save: () => Promise<boolean>): void
}
