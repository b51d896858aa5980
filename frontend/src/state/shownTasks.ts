import { createContext, use, useEffect, useLayoutEffect } from 'react'
import { create } from 'zustand'
import type { Match } from '@/api/types'

/** The tasks of the view on screen, in the order in which the keyboard goes through them. */
export const useShownNumbers = create<readonly number[]>(() => [])

export const shownTasks = () => useShownNumbers.getState()

export function useShownTasks(numbers: readonly number[]) {
  useEffect(() => useShownNumbers.setState(numbers, true), [numbers])
  useEffect(() => () => useShownNumbers.setState([], true), [])
}

/** What the filter did to the view on screen. */
export const useMatch = create<Match | undefined>(() => undefined)

export function useShownMatch(match: Match | undefined) {
  useLayoutEffect(() => {
    useMatch.setState(() => match, true)
    return () => useMatch.setState(() => undefined, true)
  }, [match])
}

/** For the view's own rows. From `useMatch` they would learn of it a render too late, and be laid out twice. */
export const MatchesBeneath = createContext<Match['context']>({})

/** For a task that is shown only for its subtasks: how many of those match. */
export const useMatchesBeneath = (number: number) => use(MatchesBeneath)[number]

export const showsNothing = ({ matching, total }: Match) => matching === 0 && total > 0
