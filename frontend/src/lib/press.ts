import { useState } from 'react'
import { create } from 'zustand'
import { isTextField } from './keyboard'

const usePressed = create(() => false)

/** Notes when the pointer's button is down. What moves before it comes up takes the click with it. */
export function followPresses() {
  const release = () => usePressed.setState(false, true)
  window.addEventListener('pointerdown', ({ button }) => usePressed.setState(button === 0, true), { capture: true })
  window.addEventListener('pointerup', release, { capture: true })
  window.addEventListener('pointercancel', release, { capture: true })
  window.addEventListener('blur', release)
}

/** A value that keeps still under a press, for something that takes up room. */
export function useSteady<T>(value: T): T {
  const [steady, keep] = useState({ value })
  const pressed = usePressed()
  if (!pressed && !Object.is(steady.value, value)) keep({ value })
  return pressed ? steady.value : value
}

export function pressEnded(): Promise<void> {
  return new Promise((resolve) => {
    if (!usePressed.getState()) return resolve()
    const stop = usePressed.subscribe(() => {
      stop()
      resolve()
    })
  })
}

const CONTROLS = 'button, a, label, input, [role^=menuitem], [role=option]'

/**
 * Makes a double click, or Enter held down, one action. The second would else act again, or on whatever has taken the
 * control's place. A button that steps through something is marked `data-steps`, and takes them all.
 */
export function actOncePerGesture() {
  function drop(event: Event, among: string) {
    const { target } = event
    if (!(target instanceof Element) || isTextField(target) || target.closest('[data-steps]')) return
    if (!target.closest(among)) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  const first = { capture: true }
  // A menu opens on the press. Anywhere else, the second press selects a word.
  window.addEventListener('mousedown', (event) => event.detail > 1 && drop(event, CONTROLS), first)
  window.addEventListener('click', (event) => event.detail > 1 && drop(event, '*'), first)
  window.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && drop(event, CONTROLS), first)
}
