import { useEffect, useRef } from 'react'
import { cached } from '@/api/queries'
import type { Gantt } from '@/api/types'
import { dayNumber } from '@/lib/days'
import type { Command } from '@/state/commands'
import { isViewShown, useView } from '@/state/currentView'
import { shownMilestones } from '@/features/forecast/forecast'
import { useScheduled } from '@/features/schedule/ScheduleDialog'
import { fitDays } from './axis'

/** Shows all of the chart's bars, with their baselines and the milestones. */
export function fitPlan(gantt = cached.gantt()) {
  const days = [
    ...(gantt?.groups[0]?.rows ?? []).flatMap(({ first, last, baseline }) => [
      first,
      last,
      baseline?.first,
      baseline?.last,
    ]),
    ...shownMilestones().map(({ due }) => due),
  ]
    .filter((day): day is string => Boolean(day))
    .sort()
  const [first, last] = [days[0], days.at(-1)]
  if (first && last) fitDays(dayNumber(first), dayNumber(last))
}

/** The answer that follows a schedule has its dates. */
export function useFitAfterScheduling(gantt: Gantt) {
  const fitted = useRef(useScheduled.getState().times)
  useEffect(() => {
    const { times } = useScheduled.getState()
    if (fitted.current !== times) fitPlan(gantt)
    fitted.current = times
  }, [gantt])
}

export const fitCommand: Command = {
  name: 'gantt.fitHint',
  keys: ['z'],
  available: () => isViewShown() && useView.getState().settings.type === 'gantt',
  run: () => fitPlan(),
}
