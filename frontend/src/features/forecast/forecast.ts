import i18next from 'i18next'
import { create } from 'zustand'
import { cached, useForecasts, useWorkspace } from '@/api/queries'
import type { Board, Milestone, MilestoneForecast, Workspace } from '@/api/types'
import { useToday } from '@/lib/days'
import type { Command } from '@/state/commands'
import { isViewShown, shownBoard, useView } from '@/state/currentView'
import { goToBoard, openTask, useLocation } from '@/state/navigation'

/** Go is asked only about a board that has a milestone. */
export function useBoardForecast(board: string) {
  const hasMilestones = useWorkspace().milestones.some(({ boardId }) => boardId === board)
  const { data = [], error } = useForecasts({ board, from: useToday() }, hasMilestones)
  return { forecasts: hasMilestones ? data : [], error }
}

/** Undefined until the answer is there. */
export const useForecast = ({ id, boardId }: Milestone) =>
  useBoardForecast(boardId).forecasts.find(({ milestone }) => milestone.id === id)

const onBoards = (boards: Board[], { milestones }: Workspace) =>
  milestones.filter(({ boardId }) => boards.some(({ id }) => id === boardId))

/** Those of the boards in the current view, the earliest first. */
export const shownMilestones = () => onBoards(useView.getState().boards, cached.workspace())

export function useShownMilestones() {
  const boards = useView((view) => view.boards)
  return onBoards(boards, useWorkspace())
}

/** The milestone that most needs a look: the first that is late, or else the next that is not over. */
export function mostPressing(forecasts: MilestoneForecast[], today: string) {
  return (
    forecasts.find(({ lateDays }) => lateDays > 0) ??
    forecasts.find(({ forecast }) => forecast) ??
    forecasts.find(({ milestone }) => milestone.due >= today) ??
    forecasts.at(-1)
  )
}

/** "3 working days late" */
export function verdict({ milestone, tasks, forecast, lateDays }: MilestoneForecast) {
  const { t } = i18next
  if (!forecast) return t(tasks > 0 ? 'forecast.done' : 'forecast.noTasks')
  if (!milestone.due) return t('forecast.noDate')
  return lateDays > 0 ? t('forecast.late', { count: lateDays }) : t('forecast.onTime')
}

export const colorOf = (forecast?: MilestoneForecast) => (forecast?.lateDays ? 'red' : 'gray')

/** `opener` gets the focus back. */
export const useOpenMilestone = create<{ id?: string; opener?: Element | null }>(() => ({}))

/** Opens a milestone's panel, and moves the focus into it. A task's panel covers it while that is open. */
export function openMilestone(id: string | undefined) {
  const { activeElement } = document
  const inPanel = activeElement?.closest('[data-milestone-panel]')
  openTask(undefined)
  useOpenMilestone.setState(({ opener }) => ({ id, opener: inPanel ? opener : activeElement }))
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-milestone-panel]')?.focus())
}

/** The view stays as it is, if it is of that board. */
export async function goToMilestone(board: string, id: string) {
  if (shownBoard()?.id !== board) await goToBoard(board)
  openMilestone(id)
}

export function closeMilestone() {
  const { opener } = useOpenMilestone.getState()
  useOpenMilestone.setState({}, true)
  if (opener instanceof HTMLElement) opener.focus()
}

export const forecastCommands = {
  forecast: {
    name: 'forecast.open',
    keys: ['Shift+l'],
    available: () => isViewShown() && shownMilestones().length > 0,
    run() {
      const [first, from] = [shownMilestones()[0], useToday.getState()]
      const pressing = mostPressing(cached.forecasts({ board: first?.boardId ?? '', from }) ?? [], from)
      openMilestone((pressing?.milestone ?? first)?.id)
    },
  },
  closeMilestone: {
    name: 'forecast.close',
    keys: ['Escape'],
    available: () => !useLocation.getState().task && document.querySelector('[data-milestone-panel]') !== null,
    run: closeMilestone,
  },
} satisfies Record<string, Command>
