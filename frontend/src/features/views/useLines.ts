import { useEffect, useMemo } from 'react'
import { create } from 'zustand'
import type { Card, RowGroup } from '@/api/types'
import type { Command } from '@/state/commands'
import { useMatch, useShownTasks } from '@/state/shownTasks'
import { isTask, type Line, toLines } from './lines'

/** Tasks by number, and groups by key. */
export const useCollapsed = create<ReadonlySet<number | string>>(() => new Set())

export function toggleCollapsed(key: number | string, collapse = !useCollapsed.getState().has(key)) {
  const next = new Set(useCollapsed.getState())
  if (collapse) next.add(key)
  else next.delete(key)
  useCollapsed.setState(next, true)
}

let shown: Line[] = []

/** The lines of the table or Gantt chart on screen, for commands. */
export const shownLines = () => shown
export const lineOf = (number: number) => shown.filter(isTask).find((line) => line.number === number)

export function useLines(groups: RowGroup[], headed: (group: RowGroup) => boolean): Line[] {
  const collapsed = useCollapsed()
  const context = useMatch((match) => match?.context)
  const lines = useMemo(() => toLines(groups, collapsed, headed, context), [groups, collapsed, headed, context])
  useShownTasks(useMemo(() => lines.filter(isTask).map(({ number }) => number), [lines]))
  useEffect(() => {
    shown = lines
  }, [lines])
  return lines
}

export const collapseCommand: Command<Card> = {
  name: 'commands.collapse',
  keys: ['c'],
  run: ({ number }) => lineOf(number)?.branch && toggleCollapsed(number),
}
