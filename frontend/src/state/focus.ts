import { type RefObject, useEffect, useLayoutEffect, useMemo } from 'react'
import { create } from 'zustand'
import { cached } from '@/api/queries'
import { isInPopup } from '@/lib/keyboard'
import { focusHeading, headingsBefore } from '@/lib/lostFocus'
import { useView } from './currentView'
import { openTask, useLocation } from './navigation'
import { shownTasks, useShownNumbers } from './shownTasks'

// A request stands for a moment, as the row may not be there yet, or be about to move.
const REQUEST_LASTS_MS = 700

interface Request {
  number: number
  /** False only scrolls it into view. */
  focus: boolean
  /** A task can be both a row of the view and a subtask in the panel. */
  inPanel: boolean
  /** The table column to stay in. */
  cell?: string
}

const useRequest = create<{ request?: Request }>(() => ({}))

let workingInPanel = false

/** The row that last had the focus, until the user turns to something other than a popup. Its element may be gone. */
let held: Request | undefined

/** Where that task stood when it got the focus. A tick may show it in Done for a moment before it goes. */
let around: { tasks: readonly number[]; headings: HTMLElement[] } = { tasks: [], headings: [] }

/** Notes whether the user works in the panel or in the view. A menu or dialog belongs to where it was opened. */
export function followFocus() {
  for (const type of ['focusin', 'pointerdown']) {
    window.addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.closest('main'))
        workingInPanel = target.closest('[data-task-panel]') !== null
      const card = cardOf(document.activeElement, 'data-task-row')
      if (card && target instanceof Element && card === cardOf(target, 'data-task-row')) {
        around = { tasks: held?.number === card.number ? around.tasks : shownTasks(), headings: headingsBefore(target) }
        held = requestFor(card.number, true)
      } else if (!isInPopup(target)) held = undefined
    })
  }
  followThroughLayouts()
  passOnFromVanished()
}

/** In another layout the task may be far down, and its row arrives only with the view's answer. */
function followThroughLayouts() {
  let awaited = false
  useView.subscribe(({ key, settings: { type, lanes, group } }, before) => {
    if (key !== before.key) awaited = false
    else if (type !== before.settings.type || lanes !== before.settings.lanes || group !== before.settings.group)
      awaited = true
  })
  useShownNumbers.subscribe((numbers) => {
    if (!awaited || numbers.length === 0) return
    awaited = false
    if (!held?.inPanel && !isInPopup(document.activeElement)) focusTask(held?.number)
  })
}

/** A task can leave the view by a tick under a filter, an undo or another program. Its neighbour then gets the focus. */
function passOnFromVanished() {
  const placeNow = () => [useLocation.getState().page, useView.getState().key, useView.getState().settings.type].join()
  let place = ''
  useShownNumbers.subscribe((numbers, before) => {
    const stayed = place === placeNow()
    place = placeNow()
    if (!stayed || !held || held.inPanel || document.activeElement !== document.body) return
    const there = new Set(numbers)
    if (!before.includes(held.number) || there.has(held.number)) return
    if (there.has(useRequest.getState().request?.number ?? 0)) return
    const tasks = around.tasks.includes(held.number) ? around.tasks : before
    const index = tasks.indexOf(held.number)
    focusInstead([...tasks.slice(index), ...tasks.slice(0, index).reverse()].find((number) => there.has(number)))
  })
}

/** For a row that goes: the focus goes to another or, if there is none, to the heading above. */
export const focusInstead = (number: number | undefined) => (number ? focusTask(number) : focusHeading(around.headings))

/** The task of the row, or of the panel, that an element is in. */
export function cardOf(target: Element | null, attribute: 'data-task-row' | 'data-task-panel') {
  return cached.card(Number(target?.closest(`[${attribute}]`)?.getAttribute(attribute)))
}

export const isWorkingInPanel = () => workingInPanel

/** Whether a task is being handled as a row inside the panel. */
export function isPanelRow(number: number) {
  const { task } = useLocation.getState()
  return workingInPanel && task !== undefined && task !== number
}

function requestFor(number: number, focus: boolean): Request {
  const { activeElement, body } = document
  const cell = activeElement === body ? held?.cell : (activeElement?.getAttribute('data-cell') ?? undefined)
  return { number, focus, cell, inPanel: isPanelRow(number) }
}

function ask(number: number | undefined, focus: boolean) {
  if (number === undefined) return
  const request = requestFor(number, focus)
  useRequest.setState({ request })
  setTimeout(
    () => useRequest.setState((now) => (now.request === request ? { request: undefined } : now)),
    REQUEST_LASTS_MS,
  )
}

export const focusTask = (number: number | undefined) => ask(number, true)
export const revealTask = (number: number | undefined) => ask(number, false)

/** Keeps a task in view wherever it moves to, unless the user has turned to another. */
export const followHeld = (number: number | undefined) => held?.number === number && revealTask(number)

/** Goes back to the task that lost the focus, as by scrolling out of sight, or else to the first. */
export const enterView = () => focusTask(shownTasks().find((number) => number === held?.number) ?? shownTasks()[0])

/** For a virtual list: the row to scroll to. */
export function useRevealed(numbers: readonly number[]) {
  const request = useRequest((state) =>
    state.request && !state.request.inPanel && numbers.includes(state.request.number) ? state.request : undefined,
  )
  const index = request ? numbers.indexOf(request.number) : -1
  return useMemo(() => request && { index }, [request, index])
}

/** Gives a row the focus, if it is the one meant. Returns what to keep in view. */
function focusRow(opener: HTMLElement | null, { inPanel, cell }: Request) {
  const row = opener?.closest('[data-task-row]')
  if (!row || inPanel !== (row.closest('[data-task-panel]') !== null)) return undefined
  const inColumn = row.querySelector<HTMLElement>(`[data-cell="${cell}"]`)
  const target = inColumn ?? opener
  target?.focus({ preventScroll: true })
  return inColumn ?? row
}

/** For a row: takes the focus when asked, and keeps it when the task is drawn anew, as in another column or view. */
export function useRowFocus(number: number, opener: RefObject<HTMLElement | null>) {
  const request = useRequest((state) =>
    state.request?.focus && state.request.number === number ? state.request : undefined,
  )
  useEffect(() => {
    if (request) focusRow(opener.current, request)?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [request, opener])
  useLayoutEffect(() => {
    if (held?.number === number && document.activeElement === document.body) focusRow(opener.current, held)
  }, [number, opener])
}

/** Opens a task's panel and moves the focus into it. */
export function enterPanel(number: number) {
  useRequest.setState({ request: undefined })
  openTask(number)
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-task-panel]')?.focus())
}

/** The focus returns to the open task in the view, or else to the nearest task above it that is there. */
export function closePanel() {
  const { task } = useLocation.getState()
  openTask(undefined)
  if (task)
    focusTask([...(cached.detail(task)?.ancestors ?? []), task].findLast((number) => shownTasks().includes(number)))
}

/** For a view that has to find the task itself: the one that it is asked to show. */
export const useRequestedTask = () => useRequest(({ request }) => (request?.inPanel ? undefined : request))
