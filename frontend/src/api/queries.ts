import {
  CancelledError,
  type FetchQueryOptions,
  keepPreviousData,
  type QueryKey,
  QueryObserver,
  queryOptions,
  type UseQueryResult,
  useQuery,
} from '@tanstack/react-query'
import { create } from 'zustand'
import { host, type OptimisticUpdate, queryClient } from './client'
import type { Card, Method, Query, RequestOf, ResultOf, ViewSettings, Workspace } from './types'

function query<M extends Method>(method: M, request: RequestOf<M>) {
  return queryOptions<ResultOf<M>>({ queryKey: [method, request], queryFn: () => host.call(method, request) })
}

/**
 * The way for a handler to wait for a query. Every change to the file cancels the fetches that are under way.
 * A component's query is then fetched again, but a bare `fetchQuery` would reject.
 */
async function fetchOutsideRender<T, Key extends QueryKey>(options: FetchQueryOptions<T, Error, T, Key>): Promise<T> {
  try {
    return await queryClient.fetchQuery(options)
  } catch (error) {
    if (error instanceof CancelledError) return fetchOutsideRender(options)
    throw error
  }
}

/** Whether a query's data is not yet the answer. `isFetching` alone is false between a cancelled fetch and the next. */
export const isAwaitingAnswer = ({ isEnabled, isFetching, isPending, isPlaceholderData }: UseQueryResult) =>
  isEnabled && (isFetching || isPending || isPlaceholderData)

/** While a changed request loads, the last answer stays on screen. Old answers are not kept, as they can be large. */
const resultQuery = <M extends Method>(method: M, request: RequestOf<M>) =>
  queryOptions({ ...query(method, request), placeholderData: keepPreviousData, gcTime: 0 })

export const useResult = <M extends Method>(method: M, request: RequestOf<M>) => useQuery(resultQuery(method, request))

/** A new answer arrives together with its first cards, so that no frame is spent on blank ones. */
export const viewQuery = <M extends Method>(
  method: M,
  request: RequestOf<M>,
  firstCards: (answer: ResultOf<M>) => number[],
  alsoFirst?: (answer: ResultOf<M>) => Promise<void>,
) =>
  queryOptions({
    ...resultQuery(method, request),
    async queryFn({ queryKey }): Promise<ResultOf<M>> {
      const answer: ResultOf<M> = await host.call(method, request)
      if (queryClient.getQueryData(queryKey)) return answer
      const cards = firstCards(answer).map((number) => queryClient.prefetchQuery(cardQuery(number)))
      await Promise.all([...cards, alsoFirst?.(answer)])
      return answer
    },
  })

const workspaceQuery = query('GetWorkspace', {})
const detailQuery = (number: number) => query('GetTaskDetail', { number })

const NO_WORKSPACE: Workspace = {
  boards: [],
  lists: [],
  fields: [],
  labels: [],
  people: [],
  milestones: [],
  views: [],
  builtIns: [],
  intakes: {},
  inbox: '',
}

// Every row reads the workspace several times, and an observer for each would cost more than the row.
const useWorkspaceStore = create<Workspace>(() => NO_WORKSPACE)
export const useWorkspace = () => useWorkspaceStore()
export const onWorkspaceChange = (listener: () => void) => useWorkspaceStore.subscribe(listener)

/** Keeps the workspace current from now on. It is to be called once that has been fetched. */
export function followWorkspace() {
  const update = () => useWorkspaceStore.setState(cached.workspace(), true)
  new QueryObserver(queryClient, workspaceQuery).subscribe(update)
  update()
}

export const useBoardExtras = (board: string) => useQuery(query('GetBoardExtras', { board }))
// Another program's backup is no change to the file, and so is not announced.
export const useStorage = () => useQuery({ ...query('GetStorage', {}), staleTime: 0, refetchInterval: 60_000 }).data
export const useCount = (request: Query) => useQuery(query('CountTasks', request)).data
export const useSchedulePreview = (request: RequestOf<'Schedule'>) =>
  useQuery({ ...query('Schedule', { ...request, dryRun: true }), placeholderData: keepPreviousData, gcTime: 0 })
export const useForecasts = (request: RequestOf<'GetForecast'>, enabled: boolean) =>
  useQuery({ ...query('GetForecast', request), enabled })
export const useTaskDetail = (number: number) => useQuery(detailQuery(number))
export const useCards = (numbers: number[]) => useQuery(query('GetCards', { numbers })).data ?? []
export const useRepeat = (repeat: string) => useQuery(query('ReadRepeat', { repeat })).data
export const useNameRoles = () => useQuery(query('GetNameRoles', {})).data ?? []
export const checkQuery = (settings: ViewSettings) => queryOptions({ ...query('CheckView', settings), gcTime: 0 })
export const useTrash = () => useQuery(query('GetTrash', {}))
export const useDocuments = (board: string) => useQuery(query('ListDocuments', { board }))
export const useCitations = (board: string) => useQuery(query('GetCitations', { board })).data

/** The digest stands for the text, so a page is not fetched again until that changes. */
export const blocksQuery = (digest: string, request: RequestOf<'GetBlocks'>) =>
  queryOptions({ ...query('GetBlocks', request), queryKey: ['blocks', digest, request.page], staleTime: 'static' })

export const useSourcePictures = (source: string) => useQuery(query('GetSourcePictures', { source })).data ?? []
export const useSearch = (request: RequestOf<'SearchTasks'>, enabled = true) =>
  useQuery({ ...query('SearchTasks', request), placeholderData: keepPreviousData, enabled })

const PROGRESS_MS = 200

export const useProgress = (upload: string) =>
  useQuery({ ...query('GetProgress', { upload }), refetchInterval: PROGRESS_MS, gcTime: 0 }).data

const previewIds = new WeakMap<object, number>()
let previews = 0

/** A number stands for the request in the key, which would otherwise hash the whole document. */
export function usePreviewOf<M extends 'PreviewImport' | 'Sync'>(method: M, request: RequestOf<M>, enabled: boolean) {
  if (!previewIds.has(request)) previewIds.set(request, ++previews)
  return useQuery({
    ...query(method, request),
    queryKey: ['preview', previewIds.get(request)],
    enabled,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  })
}

const LOOK_AT_LINKS_MS = 2000

/** Only the window has linked files. It keeps looking while it is behind the editor in which they are changed. */
export const useLinks = (board: string) =>
  useQuery({
    queryKey: ['links', board],
    queryFn: () => host.device?.links(board) ?? [],
    staleTime: 0,
    refetchInterval: (query) => (query.state.data?.length ? LOOK_AT_LINKS_MS : false),
  }).data ?? []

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

export const fetchCard = (number: number) => fetchOutsideRender(cardQuery(number))

/** Only one view is on screen at a time, so its method is enough to find it. */
const keyOnScreen = (method: Method) =>
  queryClient.getQueryCache().find({ queryKey: [method], exact: false, type: 'active' })?.queryKey ?? [method]

/** What is on screen now, for handlers that run outside a render. */
export const cached = {
  workspace: () => queryClient.getQueryData(workspaceQuery.queryKey) ?? NO_WORKSPACE,
  kanban: () => queryClient.getQueryData<ResultOf<'GetKanban'>>(keyOnScreen('GetKanban')),
  gantt: () => queryClient.getQueryData<ResultOf<'GetGanttChart'>>(keyOnScreen('GetGanttChart')),
  forecasts: (request: RequestOf<'GetForecast'>) => queryClient.getQueryData(query('GetForecast', request).queryKey),
  card: (number: number) => queryClient.getQueryData(cardQuery(number).queryKey) ?? undefined,
  detail: (number: number) => queryClient.getQueryData(detailQuery(number).queryKey),
}

function patch<T>(key: readonly unknown[], change: (data: T) => T): OptimisticUpdate {
  return () => {
    const before = queryClient.getQueryData<T>(key)
    if (before) queryClient.setQueryData(key, change(before))
    return () => void queryClient.setQueryData(key, before)
  }
}

type Change<M extends Method> = (data: ResultOf<M>) => ResultOf<M>

/** Optimistic updates, which show a write's result at once. */
export const optimistic = {
  workspace: (change: Change<'GetWorkspace'>) => patch(workspaceQuery.queryKey, change),
  kanban: (change: Change<'GetKanban'>) => patch(keyOnScreen('GetKanban'), change),
  gantt: (change: Change<'GetGanttChart'>) => patch(keyOnScreen('GetGanttChart'), change),
  calendar: (change: Change<'GetCalendar'>) => patch(keyOnScreen('GetCalendar'), change),
  card: (number: number, fields: Partial<Card>) =>
    patch<Card>(cardQuery(number).queryKey, (card) => ({ ...card, ...fields })),
  detail: (number: number, change: Change<'GetTaskDetail'>) => patch(detailQuery(number).queryKey, change),
  all:
    (...updates: OptimisticUpdate[]): OptimisticUpdate =>
    () => {
      const rollBacks = updates.map((apply) => apply())
      return () => {
        for (const rollBack of rollBacks.toReversed()) rollBack()
      }
    },
}

/** Waits for the boards as they are after the last write. */
export const refetchWorkspace = async () =>
  queryClient.setQueryData(workspaceQuery.queryKey, await host.call('GetWorkspace', {}))
