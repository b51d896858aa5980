import { useEffect } from 'react'
import { create } from 'zustand'

/** The tasks of the view on screen, in the order in which the keyboard goes through them. */
export const useShown = create<readonly number[]>(() => [])

export const shownTasks = () => useShown.getState()

export function useShownTasks(numbers: readonly number[]) {
  useEffect(() => useShown.setState(numbers, true), [numbers])
  useEffect(() => () => useShown.setState([], true), [])
}
