import type { Term, ViewSettings } from '@/api/types'

export const VIEW_TYPES = ['board', 'table', 'gantt', 'calendar', 'document'] as const
export type ViewType = (typeof VIEW_TYPES)[number]
export const ZOOMS = ['day', 'week', 'month'] as const
export type Zoom = (typeof ZOOMS)[number]

/** A view's settings, with none left out. Go has checked the choices of a saved one. */
export interface Settings extends Required<ViewSettings> {
  type: ViewType
  zoom: Zoom
}

const DEFAULTS: Settings = {
  boards: [],
  filter: [],
  sort: '',
  descending: false,
  type: 'board',
  cards: 'top',
  lanes: 'none',
  group: '',
  hiddenOnCards: [],
  hiddenColumns: [],
  columnWidths: {},
  zoom: 'day',
  hideRelations: false,
  criticalPath: false,
  lostNames: {},
}

export const withDefaults = (settings: Partial<ViewSettings> = {}) => ({ ...DEFAULTS, ...settings }) as Settings

/** A chip that is still empty doesn't count. */
export const nonEmptyTerms = (terms: Term[]) => terms.filter(({ values }) => values.length > 0)

/** The order of keys and of sets makes no difference. */
function comparable({ boards, filter, hiddenOnCards, hiddenColumns, columnWidths, lostNames: _, ...rest }: Settings) {
  return JSON.stringify([
    boards.toSorted(),
    nonEmptyTerms(filter).map(({ key, fields = [], values, not = false, all = false }) => [
      key,
      fields.toSorted(),
      values.toSorted(),
      not,
      all,
    ]),
    hiddenOnCards.toSorted(),
    hiddenColumns.toSorted(),
    Object.entries(columnWidths).sort(),
    Object.entries(rest).sort(),
  ])
}

export const sameSettings = (a: Settings, b: Settings) => comparable(a) === comparable(b)
