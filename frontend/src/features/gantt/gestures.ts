import type { PointerEvent } from 'react'
import { create } from 'zustand'
import type { Card, Row } from '@/api/types'
import { dayAt, dayNumber } from '@/lib/days'
import { type Point, trackPointer } from '@/lib/trackPointer'
import { link } from '@/features/relations/chooseRelation'
import { setDates, shiftDates } from '@/features/schedule/changeDates'
import { dayAtX, pan } from './axis'

/** Day numbers, both included. */
interface Span {
  first: number
  last: number
}

export const spanOf = ({ first, last }: Row): Span | undefined =>
  first && last ? { first: dayNumber(first), last: dayNumber(last) } : undefined

/** A bar as it is being dragged, or a link as it is being drawn. */
export const useGesture = create<{
  bar?: Span & { number: number }
  link?: { from: Point; to: Point; target?: number }
}>(() => ({}))

export type Reshape = 'move' | 'start' | 'end'

export function reshaped({ first, last }: Span, how: Reshape, days: number): Span {
  if (how === 'move') return { first: first + days, last: last + days }
  return how === 'start' ? { first: Math.min(first + days, last), last } : { first, last: Math.max(last + days, first) }
}

/** Moving a bar takes its subtree along. */
export function reshape(card: Card, span: Span, how: Reshape, days: number) {
  const to = reshaped(span, how, days)
  if (to.first === span.first && to.last === span.last) return
  return how === 'move' ? shiftDates(card, days, true) : setDates([card.number], dayAt(to.first), dayAt(to.last))
}

const [EDGE, SCROLL_STEP] = [28, 10]
const pastEdge = (at: number, from: number, to: number) =>
  at > to - EDGE ? SCROLL_STEP : at < from + EDGE ? -SCROLL_STEP : 0

/** Returns a function that gives the day under the pointer. Near an edge of the chart, it also pans. */
function dayFinder(press: PointerEvent) {
  const track = press.currentTarget.closest('[data-track]')?.getBoundingClientRect() ?? new DOMRect()
  return {
    day: (x: number) => dayAtX(x - track.left),
    panAt: (x: number) => pan(pastEdge(x, track.left - EDGE, track.right)),
  }
}

function showBar(number: number, span: Span) {
  const { bar } = useGesture.getState()
  if (bar?.first !== span.first || bar.last !== span.last) useGesture.setState({ bar: { number, ...span } })
}

/** Follows a drag in whole days. The bar stays where it was dropped until the change shows. */
function dragDays(
  press: PointerEvent,
  number: number,
  spanFor: (from: number, to: number) => Span,
  drop: (from: number, to: number) => unknown,
) {
  const { day, panAt } = dayFinder(press)
  const from = day(press.clientX)
  trackPointer(press, {
    move({ x }) {
      panAt(x)
      showBar(number, spanFor(from, day(x)))
    },
    end(at) {
      if (at) drop(from, day(at.x))
      requestAnimationFrame(() => useGesture.setState({ bar: undefined }))
    },
  })
}

export function dragBar(press: PointerEvent, card: Card, span: Span, how: Reshape) {
  dragDays(
    press,
    card.number,
    (from, to) => reshaped(span, how, Math.round(to - from)),
    (from, to) => reshape(card, span, how, Math.round(to - from)),
  )
}

/** Dates a task that has no bar yet. */
export function drawBar(press: PointerEvent, card: Card) {
  const across = (from: number, to: number) => ({
    first: Math.floor(Math.min(from, to)),
    last: Math.floor(Math.max(from, to)),
  })
  dragDays(press, card.number, across, (from, to) =>
    setDates([card.number], dayAt(across(from, to).first), dayAt(across(from, to).last)),
  )
}

export function drawLink(press: PointerEvent, card: Card) {
  const from = { x: press.clientX, y: press.clientY }
  const { panAt } = dayFinder(press)
  const grid = press.currentTarget.closest('[role=treegrid]')
  function targetAt({ x, y }: Point) {
    const number = Number(document.elementFromPoint(x, y)?.closest('[role=row]')?.getAttribute('data-task-row'))
    return number && number !== card.number ? number : undefined
  }
  trackPointer(press, {
    move(to) {
      const box = grid?.getBoundingClientRect() ?? new DOMRect()
      panAt(to.x)
      grid?.scrollBy(0, pastEdge(to.y, box.top, box.bottom))
      useGesture.setState({ link: { from, to, target: targetAt(to) } })
    },
    end(at) {
      const to = at && targetAt(at)
      if (to) link({ from: card.number, kind: 'blocks', to })
      useGesture.setState({ link: undefined })
    },
  })
}
