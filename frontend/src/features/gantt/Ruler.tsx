import type { PointerEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { ViewOptions } from '@/api/viewOptions'
import { type Day, dayAt, dayNumber, formatDate, toDate, useToday, weekdayOf } from '@/lib/days'
import { trackPointer } from '@/lib/trackPointer'
import { isDayOff, useWeek } from '@/lib/week'
import { type Axis, DAY_WIDTHS, pan, useAxis, xOf } from './axis'
import styles from './Gantt.module.css'

/** The days in view, and some before, so that a label that began there still shows. */
function daysInView(axis: Axis, lead = 0): { day: Day; x: number }[] {
  const first = Math.floor(axis.origin) - lead
  const length = Math.ceil(axis.width / axis.dayWidth) + 1 + lead
  return Array.from({ length }, (_, index) => ({ day: dayAt(first + index), x: xOf(axis, first + index) }))
}

function dragAxis(press: PointerEvent) {
  let last = press.clientX
  trackPointer(press, {
    move({ x }) {
      if (x !== last) pan(last - x)
      last = x
    },
    end() {},
  })
}

const LABEL_ROOM = 130

export function Ruler({ zoom }: { zoom: ViewOptions['zoom'] }) {
  useTranslation()
  const axis = useAxis()
  const today = useToday()
  const firstDay = useWeek((week) => week.firstDay)
  const byMonth = zoom === 'month'
  const startsMajor = (day: Day) => day.endsWith(byMonth ? '-01-01' : '-01')
  const startsMinor = (day: Day) => zoom === 'day' || (byMonth ? day.endsWith('-01') : weekdayOf(day) === firstDay)
  // The first label stays at the edge until the next one pushes it out.
  const majors = daysInView(axis).filter(({ day }, index) => index === 0 || startsMajor(day))
  return (
    <div className={styles.scale} onPointerDown={dragAxis}>
      {majors.map(({ day, x }, index) => (
        <strong
          key={day.slice(0, 7)}
          style={{ left: Math.min(Math.max(x, 0), (majors[index + 1]?.x ?? Infinity) - LABEL_ROOM) }}
        >
          {formatDate(toDate(day), { year: 'numeric', month: byMonth ? undefined : 'long' })}
        </strong>
      ))}
      {daysInView(axis, zoom === 'day' ? 0 : 31)
        .filter(({ day }) => startsMinor(day))
        .map(({ day, x }) => (
          <time
            key={day}
            dateTime={day}
            data-zoom={zoom}
            data-today={zoom === 'day' && day === today}
            style={{ left: x }}
          >
            {byMonth ? formatDate(toDate(day), { month: 'short' }) : Number(day.slice(-2))}
          </time>
        ))}
    </div>
  )
}

/** Days off and the today line, behind the rows. */
export function Backdrop() {
  const axis = useAxis()
  const week = useWeek()
  const today = xOf(axis, dayNumber(useToday()) + 0.5)
  const off = daysInView(axis).filter(({ day }) => isDayOff(week, day))
  return (
    <svg className={styles.backdrop} aria-hidden="true">
      <path
        className={styles.daysOff}
        opacity={axis.dayWidth === DAY_WIDTHS.month ? 0.55 : 1}
        d={off.map(({ x }) => `M${x} 0h${axis.dayWidth}v9999h${-axis.dayWidth}z`).join('')}
      />
      {today > 0 && today < axis.width && <path className={styles.today} d={`M${today} 0v9999`} />}
    </svg>
  )
}
