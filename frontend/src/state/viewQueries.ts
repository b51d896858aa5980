import { type QueryKey, type UseQueryOptions, useQuery } from '@tanstack/react-query'
import { queryClient } from '@/api/client'
import { viewQuery } from '@/api/queries'
import type { Calendar, Kanban, RowGroup } from '@/api/types'
import { useWeek } from '@/api/week'
import { monthGrid } from '@/lib/days'
import { useCalendarPage } from './calendarPage'
import { type CurrentView, isViewShown, resolveView, useView } from './currentView'

// About what a laptop's window holds. Any others load as they come into view.
const CARDS_IN_COLUMN = 16
const COLUMNS = 5
const ROWS = 32
const ENTRIES_IN_DAY = 3

const firstCards = ({ columns }: Kanban) =>
  columns.slice(0, COLUMNS).flatMap(({ cards }) => cards.slice(0, CARDS_IN_COLUMN))

const firstRows = ({ groups }: { groups: RowGroup[] }) =>
  groups
    .flatMap(({ rows }) => rows.slice(0, ROWS))
    .slice(0, ROWS)
    .map(({ number }) => number)

const firstEntries = ({ days }: Calendar) =>
  monthGrid(useCalendarPage.getState().cursor, useWeek.getState().firstDay).flatMap(
    (day) => days[day]?.slice(0, ENTRIES_IN_DAY) ?? [],
  )

export const agendaQuery = viewQuery('GetAgendaNumbers', {}, (groups) =>
  groups.flatMap(({ numbers }) => numbers.slice(0, ROWS)).slice(0, ROWS),
)

function defineViewQuery<T>(optionsFor: (view: CurrentView) => UseQueryOptions<T, Error, T, QueryKey>) {
  return {
    useResult: () => useQuery(optionsFor(useView())),
    // The view itself shows a failure.
    prefetch: (view: CurrentView, gcTime: number) =>
      queryClient.ensureQueryData({ ...optionsFor(view), gcTime }).catch(() => {}),
  }
}

/** What each type of view asks of Go. */
export const viewQueries = {
  board: defineViewQuery(({ query, settings: { cards, lanes } }) =>
    viewQuery('GetKanban', { query, cards, lanes }, firstCards),
  ),
  table: defineViewQuery(({ query, settings: { group } }) => viewQuery('GetGroupedTable', { query, group }, firstRows)),
  gantt: defineViewQuery(({ query, settings: { criticalPath } }) =>
    viewQuery('GetGanttChart', { query, criticalPath }, firstRows),
  ),
  calendar: defineViewQuery(({ query }) => viewQuery('GetCalendar', query, firstEntries)),
}

/** Resolves once a view's answer and its first cards are there. */
export async function prefetchView(view: CurrentView, keepMs = 0) {
  const { type } = view.settings
  // Which document to ask for is only known once the view has listed them.
  if (type !== 'document') await viewQueries[type].prefetch(view, keepMs)
}

const PRESS_MS = 1000

/** For the press of a board's link. Go reads most boards before the button comes up again. */
export const prefetchBoard = (board: string) =>
  prefetchView(resolveView({ board, view: undefined, typed: [] }), PRESS_MS)

/** Asks as soon as the view changes, so that Go works while the page renders. */
export function prefetchViews() {
  const prefetch = (view: CurrentView) => isViewShown() && prefetchView(view)
  useView.subscribe(prefetch)
  prefetch(useView.getState())
}
