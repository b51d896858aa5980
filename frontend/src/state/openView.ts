import { cached, fetchCard, refetchWorkspace } from '@/api/queries'
import type { Card, Query } from '@/api/types'
import { AD_HOC, ALL, builtInKey, useUnsavedSettings, useView } from './currentView'
import { enterPanel, revealTask } from './focus'
import { currentBoard, useLocation } from './navigation'
import { withDefaults } from './viewSettings'

/** Shows a saved view exactly as it was saved. */
export async function openSavedView(id: string) {
  const view = (await refetchWorkspace())?.views.find((candidate) => candidate.id === id) // It may be new.
  useUnsavedSettings.setState({ [id]: undefined })
  useLocation.setState(({ board }) => ({ page: 'board', board: view?.boardId || board, view: id, task: undefined }))
}

/** Shows a built-in view, in the layout that the board was left in. */
export function openBuiltInView(board: string, id: string) {
  const key = builtInKey(board, id)
  const { query } = cached.workspace().builtIns.find((view) => view.id === id) ?? {}
  useUnsavedSettings.setState((drafts) => ({
    [key]: id === ALL ? withDefaults({ ...drafts[key], ...query, boards: [board] }) : undefined,
  }))
  useLocation.setState({ page: 'board', board, view: id, task: undefined })
}

/** Shows the tasks of a query in a table, as a view that is not saved yet. */
export function openAdHocView(query: Partial<Query>) {
  useUnsavedSettings.setState({ [AD_HOC]: withDefaults({ type: 'table', ...query }) })
  useLocation.setState({ page: 'board', view: AD_HOC, task: undefined })
}

/** Opens a task's panel here if its board is on screen, and else on its board. */
export function goToTask({ number, boardId }: Card) {
  const { page } = useLocation.getState()
  const here =
    page === 'agenda' ||
    (page === 'activity' && currentBoard()?.id === boardId) ||
    (page === 'board' && useView.getState().boards.some(({ id }) => id === boardId))
  if (!here) useLocation.setState({ page: 'board', board: boardId, view: ALL })
  enterPanel(number)
  revealTask(number)
}

/** Does nothing if the task is gone. */
export async function goToNumber(number: number) {
  const [card] = await Promise.all([fetchCard(number), refetchWorkspace()]) // Its board may be new.
  if (card) goToTask(card)
}
