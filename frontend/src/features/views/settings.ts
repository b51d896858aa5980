import type { ViewSettings } from '@/api/types'

export const VIEW_TYPES = ['board', 'table', 'gantt', 'calendar'] as const
export type ViewType = (typeof VIEW_TYPES)[number]
export type Zoom = 'day' | 'week' | 'month'

/** A view's settings, with none left out. Go has checked the choices of a saved one. */
export interface Settings extends Required<ViewSettings> {
  type: ViewType
  zoom: Zoom
}

const USUAL: Settings = {
  boards: [],
  filter: [],
  sort: '',
  descending: false,
  type: 'board',
  cards: 'top',
  lanes: 'none',
  hiddenColumns: [],
  columnWidths: {},
  zoom: 'day',
  hideRelations: false,
  criticalPath: false,
}

export const complete = (settings: Partial<ViewSettings> = {}) => ({ ...USUAL, ...settings }) as Settings

/** Neither the order of keys and sets, nor a chip that is still empty, makes a difference. */
function essence({ boards, filter, hiddenColumns, columnWidths, ...rest }: Settings) {
  const terms = filter.filter(({ values }) => values.length > 0)
  return JSON.stringify([
    boards.toSorted(),
    terms.map(({ key, fields = [], values, not = false, all = false }) => [key, fields, values.toSorted(), not, all]),
    hiddenColumns.toSorted(),
    Object.entries(columnWidths).sort(),
    Object.entries(rest).sort(),
  ])
}

export const sameSettings = (a: Settings, b: Settings) => essence(a) === essence(b)
