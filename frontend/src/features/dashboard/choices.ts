import { useWorkspace } from '@/api/queries'
import { type DashboardChoices, goTo, useLocation } from '@/state/navigation'

export const choose = (change: Partial<DashboardChoices>) =>
  useLocation.setState(({ dashboard }) => ({ dashboard: { ...dashboard, ...change } }))

export function openDashboardOf(board: string) {
  choose({ board })
  goTo('dashboard')
}

/** All boards stand in for one that is gone. */
export function useChoices(): DashboardChoices {
  const choices = useLocation(({ dashboard }) => dashboard)
  const exists = useWorkspace().boards.some(({ id }) => id === choices.board)
  return exists ? choices : { ...choices, board: '' }
}
