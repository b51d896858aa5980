import { ChartGantt } from 'lucide-react'
import { memo, useEffect, useEffectEvent, useLayoutEffect, useState, type WheelEvent } from 'react'
import type { Gantt, RowGroup } from '@/api/types'
import { dayNumber, useToday } from '@/lib/days'
import { useSize } from '@/lib/useSize'
import { useTranslation } from '@/locales'
import { Notice } from '@/ui/Page'
import { useSettings } from '@/state/currentView'
import { useLocation } from '@/state/navigation'
import { viewQueries } from '@/state/viewQueries'
import { ScheduleOffer } from '@/features/schedule/ScheduleDialog'
import { GridHeader, TreeGrid } from '@/features/views/TreeGrid'
import { lineOf, useLines } from '@/features/views/useLines'
import { ViewResult } from '@/features/views/ViewResult'
import { DAY_WIDTHS, pan, resize, revealDays, showDay, useAxis } from './axis'
import { useFitAfterScheduling } from './fit'
import styles from './Gantt.module.css'
import { GanttRow } from './GanttRow'
import { spanOf } from './gestures'
import { Links, NewLink } from './Links'
import { MilestoneFlags, MilestoneLine, useDatedMilestones } from './Milestones'
import { Backdrop, Ruler } from './Ruler'

const [RULER_HEIGHT, FLAGS_HEIGHT] = [48, 20]
const onlyUnscheduled = ({ key, rows }: RowGroup) => key === 'unscheduled' && rows.length > 0

export function GanttView() {
  const { t } = useTranslation()
  const answer = viewQueries.gantt.useResult()
  const empty = <Notice icon={ChartGantt} title={t('gantt.noTasks')} text={t('gantt.noTasksHint')} />
  return <ViewResult to={answer}>{(gantt) => (gantt.match.total === 0 ? empty : <Chart gantt={gantt} />)}</ViewResult>
}

const Chart = memo(({ gantt }: { gantt: Gantt }) => {
  const { t } = useTranslation()
  const { zoom, hideRelations, criticalPath } = useSettings()
  const lines = useLines(gantt.groups, onlyUnscheduled)
  const [scheduled = [], unscheduled = []] = gantt.groups.map(({ rows }) => rows)
  const [{ width }, trackRef] = useSize()
  const milestones = useDatedMilestones()
  useLayoutEffect(() => useAxis.setState({ dayWidth: DAY_WIDTHS[zoom], fitted: undefined }), [zoom])
  useLayoutEffect(() => resize(width), [width])
  useOpeningDay(gantt)
  useFitAfterScheduling(gantt)
  // The panel takes room from the chart, and must not cover the bar that opened it.
  const open = useLocation(({ task }) => task)
  useEffect(() => {
    const span = open && width > 0 && spanOf(lineOf(open) ?? { number: open })
    if (span) revealDays(span.first, span.last)
  }, [open, width])

  function onWheel({ deltaX, deltaY, shiftKey }: WheelEvent) {
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) pan(deltaX || deltaY)
  }

  return (
    <div className={styles.gantt} onWheel={onWheel}>
      <Backdrop>
        {milestones.map((milestone) => (
          <MilestoneLine key={milestone.id} milestone={milestone} />
        ))}
      </Backdrop>
      <TreeGrid
        label={t('views.gantt')}
        lines={lines}
        headerHeight={RULER_HEIGHT + (milestones.length > 0 ? FLAGS_HEIGHT : 0)}
        header={
          <>
            <GridHeader className={styles.corner}>{t('task.panel')}</GridHeader>
            <GridHeader ref={trackRef} className={styles.ruler} aria-label={t('gantt.time')}>
              <Ruler />
              <MilestoneFlags milestones={milestones} />
            </GridHeader>
          </>
        }
        groupName={() => t('gantt.unscheduled')}
        row={(line, first) => (
          <GanttRow
            line={line}
            critical={criticalPath && Boolean(line.critical || (line.collapsed && line.criticalBeneath))}
            tabStop={first}
          />
        )}
        overlay={(from, to) =>
          !hideRelations && <Links lines={lines} links={gantt.links} from={from} to={to} criticalPath={criticalPath} />
        }
      />
      <NewLink />
      {scheduled.length === 0 && unscheduled.length > 0 && <ScheduleOffer />}
    </div>
  )
})

/** The chart opens on today or, if the plan is all before or after it, on the plan. A first plan comes into view too. */
function useOpeningDay({ groups: [scheduled] }: Gantt) {
  const rows = scheduled?.rows ?? []
  const firstDay = () => rows.reduce((day, { first }) => (first && (!day || first < day) ? first : day), '')
  const showOpening = useEffectEvent(() => {
    const today = useToday.getState()
    showDay(dayNumber(firstDay() > today || rows.every(({ last = '' }) => last < today) ? firstDay() || today : today))
  })
  const revealPlan = useEffectEvent(() => revealDays(dayNumber(firstDay()), dayNumber(firstDay())))
  const hasPlan = rows.length > 0
  const [hadPlan] = useState(hasPlan)
  useLayoutEffect(() => showOpening(), [])
  useEffect(() => {
    if (hasPlan && !hadPlan) revealPlan()
  }, [hasPlan, hadPlan])
}
