import { notifyManager, QueryClient } from '@tanstack/react-query'
import { create } from 'zustand'
import { browserHost } from './browserHost'
import type { Method, RequestOf, ResultOf, Status } from './types'
import { type Wails, windowHost } from './windowHost'

declare global {
  interface Window extends Partial<Wails> {}
}

const { go, runtime } = window
export const host = go && runtime ? windowHost({ go, runtime }) : browserHost()

// On the usual timer, an optimistic update would miss the next frame,
// and cards that arrive together would render one by one.
notifyManager.setScheduler(queueMicrotask)

// Data goes stale only when Go says that it changed.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: 'always' } },
})

export const useStatus = create<Status & { offline: boolean }>(() => ({
  revision: 0,
  generation: 0,
  saved: true,
  offline: false,
}))

export function connect(): Promise<void> {
  return host.connect((status) => {
    if (status === 'offline') return useStatus.setState({ offline: true })
    const before = useStatus.getState()
    useStatus.setState({ ...status, offline: false })
    if (status.revision !== before.revision || before.offline) refresh()
  })
}

/** How many changes to the data have been asked for, and are not yet in the file. */
export const useWriting = create<{ count: number }>(() => ({ count: 0 }))
const countWriting = (method: Method, by: number) =>
  method !== 'SetPreferences' && useWriting.setState(({ count }) => ({ count: count + by }))

let queue: Promise<unknown> = Promise.resolve()
let waiting = 0
let latest: Method | undefined

/** While writes are waiting, a refresh would show the state from before them. The last one refreshes. */
export function refresh() {
  // Invalidating alone would let a first fetch that is under way finish with the old data.
  if (waiting === 0) queryClient.cancelQueries().then(() => queryClient.invalidateQueries())
}

/** Shows a change before Go has made it, and returns the way to roll that back. */
export type OptimisticUpdate = () => () => void

/** Calls a method that writes. Wails runs calls concurrently, so writes wait their turn here. */
export async function write<M extends Method>(
  method: M,
  request: RequestOf<M>,
  optimistic?: OptimisticUpdate,
): Promise<ResultOf<M>> {
  waiting++
  countWriting(method, 1)
  const before = latest
  if (method !== 'SetPreferences') latest = method
  const result = queue.then(() => host.call(method, request))
  queue = result.catch(() => {})
  if (optimistic) await queryClient.cancelQueries()
  const rollBack = optimistic?.()
  try {
    return await result
  } catch (error) {
    rollBack?.()
    if (latest === method) latest = before
    throw error
  } finally {
    waiting--
    countWriting(method, -1)
    refresh()
  }
}

/** Runs something that swaps or copies the whole file, after the writes that are waiting. */
export async function afterWrites<T>(run: () => Promise<T>): Promise<T> {
  await queue
  return run().finally(refresh)
}

/** Resolves when every write so far has ended, and reports nothing: each has its own caller. */
export const writesEnded = () => queue

/** The method by which this page last changed the data, or is about to. */
export const latestWrite = () => latest
