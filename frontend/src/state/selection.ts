import { create } from 'zustand'
import { useView } from './currentView'
import { isWorkingInPanel } from './focus'
import { useLocation } from './navigation'
import { shownTasks } from './shownTasks'

/** `anchor` is where a range starts. */
export const useSelected = create<{ numbers: ReadonlySet<number>; anchor?: number }>(() => ({ numbers: new Set() }))

/** In the order of the view. A task that has left the view is no longer selected. */
export const selected = () => shownTasks().filter((number) => useSelected.getState().numbers.has(number))

/** What an action on one task applies to: the whole selection, if the task is part of it. The panel is about one task. */
export const targetsOf = (number: number) =>
  !isWorkingInPanel() && selected().includes(number) ? selected() : [number]

export const clearSelection = () => useSelected.setState({ numbers: new Set(), anchor: undefined })
export const selectAll = () => useSelected.setState({ numbers: new Set(shownTasks()) })

export function toggleSelected(number: number) {
  const numbers = new Set(useSelected.getState().numbers)
  if (!numbers.delete(number)) numbers.add(number)
  useSelected.setState({ numbers, anchor: number })
}

/** Selects from the anchor, or from `start` if there is none yet, to a task. */
export function selectRange(number: number, start = number) {
  const shown = shownTasks()
  const { anchor = start } = useSelected.getState()
  const ends = [shown.indexOf(shown.includes(anchor) ? anchor : number), shown.indexOf(number)]
  useSelected.setState({ numbers: new Set(shown.slice(Math.min(...ends), Math.max(...ends) + 1)), anchor })
}

/** Like `selectRange`, but from a task outside the selection it starts afresh. */
export function extendSelection(from: number, to: number) {
  if (!selected().includes(from)) clearSelection()
  selectRange(to, from)
}

export function clearSelectionOnLeaving() {
  useLocation.subscribe((now, before) => now.page !== before.page && clearSelection())
  useView.subscribe((now, before) => now.key !== before.key && clearSelection())
}
