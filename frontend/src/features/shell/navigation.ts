import { create } from 'zustand'
import { host } from '@/api/client'
import { cached, freshWorkspace, useWorkspace } from '@/api/queries'
import type { Board } from '@/api/types'
import { onViewOptionsChange, storedViewOptions } from '@/api/viewOptions'
import { savingSoon } from '@/lib/closing'

export type Page = 'board' | 'archive' | 'import' | 'trash' | 'settings'

interface Location {
  page: Page
  board?: string
  /** The task whose panel is open. */
  task?: number
}

export const useLocation = create<Location>(() => ({ page: 'board' }))

export const goTo = (page: Page) => useLocation.setState({ page, task: undefined })
export const openTask = (task: number | undefined) => useLocation.setState({ task })

export async function goToBoard(board: string) {
  await freshWorkspace() // The board may be new.
  useLocation.setState({ page: 'board', board, task: undefined })
}

// The first board stands in for one that is gone.
const boardAmong = (boards: Board[], id?: string) => boards.find((board) => board.id === id) ?? boards[0]

export function useCurrentBoard() {
  const id = useLocation((location) => location.board)
  return boardAmong(useWorkspace().boards, id)
}

export const currentBoard = () => boardAmong(cached.workspace()?.boards ?? [], useLocation.getState().board)

export function restoreLocation(saved = '') {
  const [board, task] = saved.split('/')
  useLocation.setState({ board, task: Number(task) || undefined })
}

const REMEMBER_AFTER_MS = 400

/** Stores the board, its view and the open task, so that the app reopens there. */
export function rememberLocation() {
  const saveSoon = savingSoon(REMEMBER_AFTER_MS, () => {
    const location = `${currentBoard()?.id ?? ''}/${useLocation.getState().task ?? ''}`
    return host.call('SetPreferences', { location, views: storedViewOptions() })
  })
  useLocation.subscribe(saveSoon)
  onViewOptionsChange(saveSoon)
}
