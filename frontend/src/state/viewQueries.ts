import { type QueryKey, type UseQueryOptions, useQuery } from '@tanstack/react-query'
import { queryClient } from '@/api/client'
import { viewQuery } from '@/api/queries'
import type { Kanban, RowGroup } from '@/api/types'
import { type Current, isViewShown, useView } from './currentView'

// About what a laptop's window holds. Any others load as they come into view.
const CARDS_IN_COLUMN = 16
const COLUMNS = 5
const ROWS = 32

const firstCards = ({ columns }: Kanban) =>
  columns.slice(0, COLUMNS).flatMap(({ cards }) => cards.slice(0, CARDS_IN_COLUMN))

const firstRows = ({ groups }: { groups: RowGroup[] }) =>
  groups
    .flatMap(({ rows }) => rows.slice(0, ROWS))
    .slice(0, ROWS)
    .map(({ number }) => number)

function answerTo<T>(question: (view: Current) => UseQueryOptions<T, Error, T, QueryKey>) {
  return {
    useAnswer: () => useQuery(question(useView())),
    // The view itself shows a failure.
    ask: (view: Current) => queryClient.ensureQueryData(question(view)).catch(() => {}),
  }
}

/** What each type of view asks of Go. */
export const answers = {
  board: answerTo(({ query, settings: { cards, lanes } }) =>
    viewQuery('GetKanban', { query, cards, lanes }, firstCards),
  ),
  table: answerTo(({ query }) => viewQuery('GetTable', query, firstRows)),
  gantt: answerTo(({ query }) => viewQuery('GetGantt', query, firstRows)),
  calendar: answerTo(({ query }) => viewQuery('GetCalendar', query, () => [])),
}

/** Asks as soon as the view changes, so that Go works while the page renders. */
export function askAhead() {
  function ask(view: Current) {
    if (isViewShown()) answers[view.settings.type].ask(view)
  }
  useView.subscribe(ask)
  ask(useView.getState())
}
