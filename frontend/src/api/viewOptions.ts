import { create } from 'zustand'

export type ViewKind = 'board' | 'table' | 'gantt' | 'calendar'

/** How one board is shown. Some of it goes to Go with each query. */
export interface ViewOptions {
  view: ViewKind
  cards: 'top' | 'second' | 'leaves'
  lanes: 'none' | 'parent' | 'priority' | 'label'
  sort: string
  descending: boolean
  hiddenColumns: string[]
  columnWidths: Record<string, number>
  zoom: 'day' | 'week' | 'month'
  relations: boolean
  criticalPath: boolean
}

const USUAL: ViewOptions = {
  view: 'board',
  cards: 'top',
  lanes: 'none',
  sort: '',
  descending: false,
  hiddenColumns: [],
  columnWidths: {},
  zoom: 'day',
  relations: true,
  criticalPath: false,
}

const useAll = create<Record<string, ViewOptions>>(() => ({}))

export const viewOptions = (board: string) => useAll.getState()[board] ?? USUAL
export const useViewOptions = (board: string) => useAll((all) => all[board] ?? USUAL)
export const changeViewOptions = (board: string, change: Partial<ViewOptions>) =>
  useAll.setState({ [board]: { ...viewOptions(board), ...change } })

export const onViewOptionsChange = (listener: () => void) => useAll.subscribe(listener)
export const storedViewOptions = () => JSON.stringify(useAll.getState())

export function restoreViewOptions(stored = '{}') {
  for (const [board, options] of Object.entries<Partial<ViewOptions>>(JSON.parse(stored)))
    changeViewOptions(board, options)
}
