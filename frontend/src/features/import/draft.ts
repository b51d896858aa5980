import { create } from 'zustand'
import { host } from '@/api/client'
import type { Choice, DocumentFile, ImportRequest, NameChoice, TableOptions } from '@/api/types'
import type { Unread } from '@/api/upload'
import { savingSoon } from '@/lib/closing'

/** Another tool's file, which Go holds, and what the user chose about it. */
export interface Upload {
  id: string
  /** It is '' for what was pasted. */
  name: string
  pasted?: string
  encoding: string
  table: TableOptions
  keepAll: boolean
  /** It also changes the tasks that its rows match, apart from those whose keys are declined. */
  update?: boolean
  decline?: string[]
}

/** The document being imported, and all that the user chose about it. It stays until the tasks are created. */
export interface Draft {
  text: string
  /** The file that the text came from, kept so that it can be read again in another encoding. */
  file?: DocumentFile
  encoding: string
  /** A file that could not be read. The text is left as it was. */
  unread?: Unread
  /** It is shown in place of the text, which is left as it was. */
  upload?: Upload

  depth: number
  mode: 'tree' | 'sections'
  literal: boolean
  /** What makes a task, in a text with no list markup. */
  each: '' | 'line' | 'paragraph'
  /** The line of the one section to take, or 0. */
  sectionLine: number
  choices: Choice[]
  /** The choices for all rows of a name, which the file remembers once the tasks are created. */
  names: NameChoice[]
  /** The lines of duplicates to create anyway. */
  keep: number[]

  /** An existing board's id, or '' for one called `newBoard`, or else named after the document. */
  board: string
  newBoard: string
  list: string
}

const aboutText = {
  file: undefined,
  encoding: '',
  unread: undefined,
  upload: undefined,
  sectionLine: 0,
  choices: [],
  keep: [],
}

const aboutDocument = {
  depth: 4,
  mode: 'tree',
  literal: false,
  each: '',
  names: [],
  newBoard: '',
} satisfies Partial<Draft>

const blank: Draft = { ...aboutText, ...aboutDocument, text: '', board: '', list: '' }

export const useImportDraft = create<Draft>(() => blank)

export const changeDraft = (change: Partial<Draft>) => useImportDraft.setState(change)

const past: Draft[] = []
const future: Draft[] = []

/** A change that Ctrl+Z takes back. Typing has the editor's own history. */
export function chooseInDraft(change: Partial<Draft>) {
  past.push(useImportDraft.getState())
  future.length = 0
  changeDraft(change)
}

function travel(from: Draft[], to: Draft[]) {
  const draft = from.pop()
  if (!draft) return
  to.push(useImportDraft.getState())
  changeDraft(draft)
}

export const undoInDraft = () => travel(past, future)
export const redoInDraft = () => travel(future, past)

function forgetSteps() {
  past.length = 0
  future.length = 0
}

export function discardDraft() {
  forgetSteps()
  changeDraft(blank)
}

export function changeUpload(change: Partial<Upload>) {
  const { upload } = useImportDraft.getState()
  if (upload) chooseInDraft({ upload: { ...upload, decline: [], ...change } }) // Other choices give rows other keys.
}

export function discardUpload() {
  const { upload } = useImportDraft.getState()
  forgetSteps()
  changeDraft({ upload: undefined, unread: undefined, newBoard: '', list: '' })
  // If Go can't be reached, it has lost the file anyway.
  if (upload) host.call('DiscardUpload', { upload: upload.id }).catch(() => {})
}

const KEEP_AFTER_MS = 1500

/** Restores the draft from the file, and stores it there whenever it changes. */
export function keepDraft(stored = '{}') {
  changeDraft(JSON.parse(stored))
  const saveSoon = savingSoon(KEEP_AFTER_MS, () => {
    const { file, unread: _, upload: __, ...draft } = useImportDraft.getState()
    const kept = draft.text ? { ...draft, encoding: '', file: file && { name: file.name, data: '' } } : {}
    return host.call('SetPreferences', { importDraft: JSON.stringify(kept) })
  })
  useImportDraft.subscribe(saveSoon)
}

/** Starts on another document, without the name and options of the last. The editor has only one kind of line end. */
export function replaceText(text: string, origin: Partial<Pick<Draft, 'file' | 'encoding'>> = {}) {
  const last = useImportDraft.getState()
  const isAnother = last.text !== '' && (!origin.file || origin.file !== last.file)
  chooseInDraft({ ...aboutText, ...(isAnother && aboutDocument), ...origin, text: text.replace(/\r\n?/g, '\n') })
  useSelectedLine.setState({ line: 0, by: 'source', renaming: false, changed: 0 })
}

/** Takes edited text. `follow` tells where a line has gone, or 0 if it was deleted, so that choices stay with their rows. */
export function editText(text: string, follow: (line: number) => number) {
  forgetSteps() // They would bring back the text from before this edit.
  useImportDraft.setState(({ choices, keep, sectionLine }) => ({
    text,
    choices: choices.map((choice) => ({ ...choice, line: follow(choice.line) })).filter(({ line }) => line > 0),
    keep: keep.map(follow).filter((line) => line > 0),
    sectionLine: sectionLine && follow(sectionLine),
  }))
}

export const targetOf = (draft: Draft) => draft.board || draft.newBoard.trim()

export function toRequest(draft: Draft, language: string): ImportRequest {
  const { text, depth, mode, literal, each, sectionLine, choices, names, keep, list } = draft
  return {
    text,
    options: { depth, mode, literal, each, section: '', sectionLine, choices, names },
    name: draft.file?.name,
    link: { token: draft.file?.link ?? '', encoding: draft.encoding },
    board: targetOf(draft),
    list,
    keep,
    language,
  }
}

interface SelectedLine {
  /** The line that both panes point at, and the pane in which it was chosen. */
  line: number
  by: 'source' | 'preview'
  renaming: boolean
  /** The line of the row whose role was changed last, or 0. */
  changed: number
}

export const useSelectedLine = create<SelectedLine>(() => ({ line: 0, by: 'source', renaming: false, changed: 0 }))
