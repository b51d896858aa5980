import { type RefObject, useEffect, useMemo } from 'react'
import { create } from 'zustand'
import { cached } from '@/api/queries'
import { openTask, useLocation } from '../shell/navigation'

// A request stands for a moment, as the row may not be there yet, or be about to move.
const REQUEST_LASTS_MS = 700

interface Request {
  number: number
  /** False only scrolls it into view. */
  focus: boolean
}

const useRequest = create<{ request?: Request }>(() => ({}))

function ask(number: number | undefined, focus: boolean) {
  if (number === undefined) return
  const request = { number, focus }
  useRequest.setState({ request })
  setTimeout(
    () => useRequest.setState((now) => (now.request === request ? { request: undefined } : now)),
    REQUEST_LASTS_MS,
  )
}

export const focusTask = (number: number | undefined) => ask(number, true)
export const revealTask = (number: number | undefined) => ask(number, false)

/** For a virtual list: the row to scroll to. */
export function useRevealed(numbers: readonly number[]) {
  const request = useRequest((state) =>
    state.request && numbers.includes(state.request.number) ? state.request : undefined,
  )
  const index = request ? numbers.indexOf(request.number) : -1
  return useMemo(() => request && { index }, [request, index])
}

/** For a row: takes the focus when asked. */
export function useFocusRequest(number: number, element: RefObject<HTMLElement | null>) {
  const request = useRequest((state) =>
    state.request?.focus && state.request.number === number ? state.request : undefined,
  )
  useEffect(() => {
    if (!request) return
    element.current?.focus({ preventScroll: true })
    element.current?.closest('[data-task-row]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [request, element])
}

/** Opens a task's panel and moves the focus into it. */
export function enterPanel(number: number) {
  useRequest.setState({ request: undefined })
  openTask(number)
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-task-panel]')?.focus())
}

/** The focus returns to the card that the open task belongs to. */
export function closePanel() {
  const { task } = useLocation.getState()
  openTask(undefined)
  if (task) focusTask(cached.detail(task)?.ancestors[0] ?? task)
}
