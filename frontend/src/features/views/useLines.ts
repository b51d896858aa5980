import { use, useEffect, useMemo } from 'react'
import { create } from 'zustand'
import type { Card, RowGroup } from '@/api/types'
import type { Command } from '@/state/commands'
import { cardOf, focusTask } from '@/state/focus'
import { MatchesBeneath, useShownTasks } from '@/state/shownTasks'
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
let shownGroups: RowGroup[] = []

/** The lines of the table or Gantt chart on screen, for commands. */
export const shownLines = () => shown
export const lineOf = (number: number) => shown.filter(isTask).find((line) => line.number === number)

export function useLines(groups: RowGroup[], headed: (group: RowGroup) => boolean): Line[] {
  const collapsed = useCollapsed()
  const context = use(MatchesBeneath)
  const lines = useMemo(() => toLines(groups, collapsed, headed, context), [groups, collapsed, headed, context])
  useShownTasks(useMemo(() => lines.filter(isTask).map(({ number }) => number), [lines]))
  useEffect(() => {
    shown = lines
    shownGroups = groups
  }, [lines, groups])
  return lines
}

/** Collapses every task that has subtasks or, if none is open, expands them all. The focus goes to a row that stays. */
export function toggleAllCollapsed() {
  const parents = toLines(shownGroups, new Set(), () => false)
    .filter(isTask)
    .filter(({ branch }) => branch)
  const next = new Set(useCollapsed.getState())
  const collapse = hasOpenParent()
  for (const { number } of parents) next[collapse ? 'add' : 'delete'](number)
  const focused = shown.findIndex(
    ({ number }) => number && number === cardOf(document.activeElement, 'data-task-row')?.number,
  )
  useCollapsed.setState(next, true)
  if (collapse) focusTask(shown.slice(0, focused + 1).findLast((line) => isTask(line) && line.level === 0)?.number)
}

export const hasOpenParent = () => shown.some((line) => isTask(line) && line.branch && !line.collapsed)

export const collapseCommand: Command<Card> = {
  name: 'commands.collapse',
  keys: ['c'],
  run: ({ number }) => lineOf(number)?.branch && toggleCollapsed(number),
}
