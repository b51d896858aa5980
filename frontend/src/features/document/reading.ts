import i18next from 'i18next'
import { create } from 'zustand'
import { useDocuments } from '@/api/queries'
import type { Listed, Source } from '@/api/types'
import { useView } from '@/state/currentView'

interface Reading {
  source?: string
  /** An earlier version, in place of the newest. */
  version?: number
  /** The version that it is compared with. */
  against?: number
}

/** What the user chose to read. */
export const useReading = create<Reading>(() => ({}))

export const read = (reading: Reading) => useReading.setState(reading, true)

export interface Shown extends Listed {
  version: number
  newest: boolean
  against?: number
}

/** The document on screen, for handlers that run outside a render. */
export const useShown = create<{ shown?: Shown; digest?: string }>(() => ({}))

/** The documents of the view's boards, and the one to show. The first stands in for one that is not among them. */
export function useShownDocument(): { all?: Listed[]; shown?: Shown; error: unknown } {
  const boards = useView((view) => view.boards)
  const { data, error } = useDocuments(useView(({ board }) => board?.id ?? ''))
  const reading = useReading()
  const all = data?.filter(({ source }) => boards.some(({ id }) => id === source.boardId))
  const chosen = all?.find(({ source }) => source.id === reading.source)
  const listed = chosen ?? all?.[0]
  if (!listed) return { all, error }
  const last = listed.versions.length
  const exists = (number?: number) => (chosen && number && number <= last ? number : undefined)
  const version = exists(reading.version) ?? last
  return {
    all,
    error,
    shown: {
      ...listed,
      version,
      newest: version === last,
      against: reading.against === version ? undefined : exists(reading.against),
    },
  }
}

export const nameOf = ({ name, title }: Source) => name || title || i18next.t('notes.pasted')

/** Only a document that the board follows can be edited, and a Word file can't be written to. */
export const isEditable = ({ source, newest }: Shown) => newest && source.synced !== '' && !/\.docx$/i.test(source.path)
