import i18next from 'i18next'
import { create } from 'zustand'
import { afterWrites, host } from '@/api/client'
import type { DocumentFile, Source, Step, SyncRequest } from '@/api/types'
import type { Unread } from '@/api/upload'
import { showProblem, showToast } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { shownBoard } from '@/state/currentView'
import { goToPageOf } from '@/state/navigation'
import { announce, mutate } from '@/features/undo/mutate'

/** A new version of a document. */
export interface Version extends Pick<SyncRequest, 'text' | 'name' | 'link'> {
  file?: DocumentFile
  /** It was typed in Slipway, and so is also written to the linked file. */
  typed?: boolean
  onApplied?: (step: Step) => void
}

/** The version under review, and what the user has decided about it, as in SyncRequest. */
interface Review {
  source?: string
  version?: Version
  decisions: Record<string, string>
  joins: Record<number, number>
  splits: number[]
  /** Set once the user has chosen to review a version that seems unrelated. */
  anyway?: boolean
  /** A file that could not be read, and the encoding that was tried. */
  unread?: Unread & { encoding: string }
  /** The line whose row takes the focus once the changes are listed. If it has none, the first row does. */
  focusLine?: number
}

export const useReview = create<Review>(() => ({ decisions: {}, joins: {}, splits: [] }))

export const startReview = (source?: string, version?: Version) =>
  useReview.setState({
    source,
    version,
    decisions: {},
    joins: {},
    splits: [],
    anyway: false,
    unread: undefined,
    focusLine: 0,
  })

export function openSync({ id, boardId }: Pick<Source, 'boardId'> & Partial<Source>, version?: Version) {
  startReview(id, version)
  goToPageOf(boardId, 'sync')
}

export const reviewText = (text: string, file?: Omit<Version, 'text'>) =>
  void (text.trim() && startReview(useReview.getState().source, { text, ...file }))

export async function reviewFile(arriving: Promise<DocumentFile | undefined>, encoding = '') {
  let file: DocumentFile | undefined
  try {
    file = await arriving
    if (file?.upload) return showToast({ message: i18next.t('sync.onlyDocuments'), problem: true })
    if (!file) return
    const text = await host.call('DecodeDocument', { data: file.data, encoding })
    reviewText(text, { file, name: file.name, link: { token: file.link ?? '', encoding } })
  } catch (error) {
    useReview.setState({ version: undefined, unread: { file, error, encoding } })
  }
}

export const reviewLinked = (source: Source) =>
  host.device?.readLinked(source.id).then((text) => openSync(source, { text }), showProblem)

export const confirmLink = ({ id }: Source) => afterWrites(async () => host.device?.confirmLink(id)).catch(showProblem)

export async function writeBack({ id, name }: Source) {
  try {
    const { ticked = [], unticked = [] } = (await afterWrites(async () => host.device?.writeBack(id))) ?? {}
    const counts = { name, ticked: ticked.length, unticked: unticked.length }
    showToast({
      message:
        ticked.length + unticked.length > 0
          ? i18next.t('sync.written', counts)
          : i18next.t('sync.nothingToWrite', { name }),
    })
  } catch (error) {
    showProblem(error)
  }
}

/** Resolves to nothing if it failed. */
export async function applySync(request: SyncRequest, writesFile: boolean) {
  const { device } = host
  if (!device || !writesFile) return mutate('Sync', request)
  try {
    const applied = await afterWrites(() => device.syncAndWrite(request))
    announce(applied.step)
    return applied
  } catch (error) {
    showProblem(error)
    return undefined
  }
}

/** An empty decision is the usual one. */
export const decide = (key: string, decision: string) =>
  useReview.setState(({ decisions }) => ({ decisions: { ...decisions, [key]: decision } }))

export const join = (newLine: number, oldLine: number) =>
  useReview.setState(({ joins }) => ({ joins: { ...joins, [newLine]: oldLine }, focusLine: newLine }))
export const split = (newLine: number) =>
  useReview.setState(({ joins: { [newLine]: _, ...joins }, splits }) => ({
    joins,
    splits: [...splits, newLine],
    focusLine: newLine,
  }))

export const syncCommands = {
  sync: {
    name: 'sync.command',
    available: () => shownBoard() !== undefined,
    run: () => openSync({ boardId: shownBoard()?.id ?? '' }),
  },
} satisfies Record<string, Command>
