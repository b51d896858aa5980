import { create } from 'zustand'
import { cached, refetchWorkspace, useWorkspace } from '@/api/queries'
import type { Board } from '@/api/types'

export type Page =
  | 'board'
  | 'activity'
  | 'archive'
  | 'fields'
  | 'report'
  | 'sync'
  | 'agenda'
  | 'dashboard'
  | 'import'
  | 'trash'
  | 'settings'

export interface DashboardChoices {
  /** Empty for all boards. */
  board: string
  days: number
  /** Tables stand in for the charts. */
  tables: boolean
}

/** These are about one board, and lead back to it. */
export const BOARD_PAGES: Page[] = ['activity', 'archive', 'fields', 'report', 'sync']

interface Location {
  page: Page
  board?: string
  /** A saved or built-in view. The board's own "All" stands in for one that is gone. */
  view?: string
  /** The task whose panel is open. */
  task?: number
  dashboard: DashboardChoices
}

export const useLocation = create<Location>(() => ({
  page: 'board',
  dashboard: { board: '', days: 30, tables: false },
}))

export const goTo = (page: Page) => useLocation.setState({ page, task: undefined })
export const openTask = (task: number | undefined) => useLocation.setState({ task })

export async function goToBoard(board: string) {
  if (!cached.workspace().boards.some(({ id }) => id === board)) await refetchWorkspace() // It may be new.
  useLocation.setState({ page: 'board', board, view: undefined, task: undefined })
}

/** Goes to a page that is about one board. The view to come back to stays, if it is that board's. */
export const goToPageOf = (board: string, page: Page) =>
  useLocation.setState((now) => ({
    page,
    board,
    view: board === currentBoard()?.id ? now.view : undefined,
    task: undefined,
  }))

// The first board stands in for one that is gone.
const boardAmong = (boards: Board[], id?: string) => boards.find((board) => board.id === id) ?? boards[0]

export function useCurrentBoard() {
  const id = useLocation((location) => location.board)
  return boardAmong(useWorkspace().boards, id)
}

export const currentBoard = () => boardAmong(cached.workspace().boards, useLocation.getState().board)
