import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query'
import { type Guess, host, queryClient } from './client'
import type { BoardView, Card, ImportRequest, Method, RequestOf, ResultOf } from './types'
import { useViewOptions, viewOptions } from './viewOptions'

function query<M extends Method>(method: M, request: RequestOf<M>) {
  return queryOptions<ResultOf<M>>({ queryKey: [method, request], queryFn: () => host.call(method, request) })
}

const workspaceQuery = query('GetWorkspace', {})
const boardQuery = (board: string, { cards, lanes } = viewOptions(board)) => query('GetBoard', { board, cards, lanes })
const tableQuery = (board: string, { sort, descending } = viewOptions(board)) =>
  query('GetTable', { board, sort, descending })
const ganttQuery = (board: string) => query('GetGantt', { board })
const calendarQuery = (board: string) => query('GetCalendar', { board })
const detailQuery = (number: number) => query('GetTaskDetail', { number })

export const useWorkspace = () => useQuery(workspaceQuery).data ?? { boards: [], labels: [], path: '' }
export const useBoard = (id: string) => useQuery(boardQuery(id, useViewOptions(id)))
export const useTable = (id: string) =>
  useQuery({ ...tableQuery(id, useViewOptions(id)), placeholderData: keepPreviousData })
export const useGantt = (id: string) => useQuery(ganttQuery(id))
export const useCalendar = (id: string) => useQuery(calendarQuery(id))
export const useSchedulePreview = (request: RequestOf<'Schedule'>) =>
  useQuery({ ...query('Schedule', { ...request, dryRun: true }), placeholderData: keepPreviousData, gcTime: 0 })
export const useTaskDetail = (number: number) => useQuery(detailQuery(number))
export const useCards = (numbers: number[]) => useQuery(query('GetCards', { numbers })).data ?? []
export const useTrash = () => useQuery(query('GetTrash', {}))
export const useSourceText = (source: string) => useQuery(query('GetSourceText', { source }))
export const useSearch = (request: RequestOf<'SearchTasks'>, enabled = true) =>
  useQuery({ ...query('SearchTasks', request), placeholderData: keepPreviousData, enabled })

const previewIds = new WeakMap<ImportRequest, number>()
let previews = 0

/** A number stands for the request in the key, which would otherwise hash the whole document. */
export function usePreviewOf(request: ImportRequest, enabled: boolean) {
  if (!previewIds.has(request)) previewIds.set(request, ++previews)
  return useQuery({
    ...query('PreviewImport', request),
    queryKey: ['preview', previewIds.get(request)],
    enabled,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  })
}

let batch: { numbers: number[]; cards: Promise<Map<number, Card>> } | undefined

/** Each card has a query of its own, and those asked for together share one call. */
async function loadCard(number: number): Promise<Card | null> {
  if (!batch) {
    const numbers: number[] = []
    const cards = Promise.resolve().then(async () => {
      batch = undefined
      return new Map((await host.call('GetCards', { numbers })).map((card) => [card.number, card]))
    })
    batch = { numbers, cards }
  }
  batch.numbers.push(number)
  return (await batch.cards).get(number) ?? null
}

const cardQuery = (number: number) => queryOptions({ queryKey: ['card', number], queryFn: () => loadCard(number) })

/** Undefined while it loads, and null if the task is gone. */
export const useCard = (number: number) => useQuery(cardQuery(number)).data

/** What is on screen now, for handlers that run outside a render. */
export const cached = {
  workspace: () => queryClient.getQueryData(workspaceQuery.queryKey),
  board: (id: string) => queryClient.getQueryData(boardQuery(id).queryKey),
  card: (number: number) => queryClient.getQueryData(cardQuery(number).queryKey) ?? undefined,
  detail: (number: number) => queryClient.getQueryData(detailQuery(number).queryKey),
}

function patch<T>(key: readonly unknown[], change: (data: T) => T): Guess {
  return () => {
    const before = queryClient.getQueryData<T>(key)
    if (before) queryClient.setQueryData(key, change(before))
    return () => void queryClient.setQueryData(key, before)
  }
}

type Change<M extends Method> = (data: ResultOf<M>) => ResultOf<M>

/** Ways to show a write's result at once. */
export const guess = {
  workspace: (change: Change<'GetWorkspace'>) => patch(workspaceQuery.queryKey, change),
  board: (id: string, change: (view: BoardView) => BoardView) => patch(boardQuery(id).queryKey, change),
  gantt: (id: string, change: Change<'GetGantt'>) => patch(ganttQuery(id).queryKey, change),
  calendar: (id: string, change: Change<'GetCalendar'>) => patch(calendarQuery(id).queryKey, change),
  card: (number: number, fields: Partial<Card>) =>
    patch<Card>(cardQuery(number).queryKey, (card) => ({ ...card, ...fields })),
  detail: (number: number, change: Change<'GetTaskDetail'>) => patch(detailQuery(number).queryKey, change),
  all:
    (...guesses: Guess[]): Guess =>
    () => {
      const takeBacks = guesses.map((apply) => apply())
      return () => {
        for (const takeBack of takeBacks.toReversed()) takeBack()
      }
    },
}

/** Waits for the boards as they are after the last write. */
export const freshWorkspace = async () =>
  queryClient.setQueryData(workspaceQuery.queryKey, await host.call('GetWorkspace', {}))
