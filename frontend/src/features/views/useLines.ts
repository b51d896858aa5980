import { useEffect, useMemo } from 'react'
import type { Card, RowGroup } from '@/api/types'
import type { Command } from '../shell/commands'
import { useShownTasks } from '../task/peers'
import { toggleCollapsed, useCollapsed } from './collapsed'
import { isTask, type Line, toLines } from './lines'
import { useMatch } from './match'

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
