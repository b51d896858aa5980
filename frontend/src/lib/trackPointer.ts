import type { PointerEvent as ReactPointerEvent } from 'react'

export interface Point {
  x: number
  y: number
}

interface Tracker {
  /** Called on every frame of the drag, so that it can scroll while the pointer rests. */
  move: (at: Point) => void
  /** `at` is missing if the drag was cancelled. */
  end: (at?: Point) => void
}

const DRAG_DISTANCE = 4

/** Follows a drag that reshapes something in place. A press that doesn't move stays a click, and Escape cancels. */
export function trackPointer(press: ReactPointerEvent, { move, end }: Tracker) {
  if (press.button !== 0) return
  press.stopPropagation()
  const from = { x: press.clientX, y: press.clientY }
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  let at = from
  let frame = 0

  function eachFrame() {
    move(at)
    frame = requestAnimationFrame(eachFrame)
  }
  function finish(last?: Point) {
    listening.abort()
    if (!frame) return
    cancelAnimationFrame(frame)
    // The click that follows a drag is not one.
    window.addEventListener('click', (event) => event.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(50),
    })
    end(last)
  }
  function onMove({ clientX: x, clientY: y }: PointerEvent) {
    at = { x, y }
    if (!frame && Math.hypot(x - from.x, y - from.y) >= DRAG_DISTANCE) eachFrame()
  }
  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation()
    if (event.key === 'Escape') finish()
  }
  window.addEventListener('pointermove', onMove, options)
  window.addEventListener('pointerup', () => finish(at), options)
  window.addEventListener('pointercancel', () => finish(), options)
  window.addEventListener('keydown', onKeyDown, options)
}
