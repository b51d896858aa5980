import type { PointerEvent, ReactNode } from 'react'
import { isDayOff, useWeek } from '@/api/week'
import { type Day, dayAt, dayNumber, formatDate, toDate, useToday, weekdayOf } from '@/lib/days'
import { trackPointer } from '@/lib/trackPointer'
import { useTranslation } from '@/locales'
import { type Axis, DAY_WIDTHS, pan, scaleOf, useAxis, xOf } from './axis'
import styles from './Gantt.module.css'

function daysInView(axis: Axis): { day: Day; x: number }[] {
  const first = Math.floor(axis.origin)
  const length = Math.ceil(axis.width / axis.dayWidth) + 1
  return Array.from({ length }, (_, index) => ({ day: dayAt(first + index), x: xOf(axis, first + index) }))
}

/** The days that start a period. The one that is under way is named at the edge, while there is room. */
function labelled(days: ReturnType<typeof daysInView>, starts: (day: Day) => boolean, room: number) {
  const [current, ...later] = days.filter(({ day }, index) => index === 0 || starts(day))
  return current && (later[0]?.x ?? room) >= room ? [{ ...current, x: 0 }, ...later] : later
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

const [LABEL_ROOM, MONTH_ROOM] = [110, 36]

export function Ruler() {
  useTranslation()
  const axis = useAxis()
  const zoom = scaleOf(axis)
  const today = useToday()
  const firstDay = useWeek((week) => week.firstDay)
  const byMonth = zoom === 'month'
  const startsMajor = (day: Day) => day.endsWith(byMonth ? '-01-01' : '-01')
  const monthsApart = axis.dayWidth * 30 < MONTH_ROOM ? 6 : 1
  const startsMonth = (day: Day) => day.endsWith('-01') && (Number(day.slice(5, 7)) - 1) % monthsApart === 0
  const startsMinor = (day: Day) => zoom === 'day' || (byMonth ? startsMonth(day) : weekdayOf(day) === firstDay)
  const days = daysInView(axis)
  const minors = byMonth
    ? labelled(days, startsMinor, MONTH_ROOM)
    : days.filter(({ day, x }) => startsMinor(day) && (x >= 0 || zoom === 'day'))
  return (
    <div className={styles.scale} onPointerDown={dragAxis}>
      {labelled(days, startsMajor, LABEL_ROOM).map(({ day, x }) => (
        <strong key={day.slice(0, 7)} style={{ left: x }}>
          {formatDate(toDate(day), { year: 'numeric', month: byMonth ? undefined : 'long' })}
        </strong>
      ))}
      {minors.map(({ day, x }) => (
        <time
          key={day}
          dateTime={day}
          data-zoom={zoom}
          data-today={zoom === 'day' && day === today}
          style={{ left: x, width: zoom === 'day' ? axis.dayWidth : undefined }}
        >
          {byMonth ? formatDate(toDate(day), { month: 'short' }) : Number(day.slice(-2))}
        </time>
      ))}
    </div>
  )
}

/** Days off, the today line and whatever else is behind the rows. */
export function Backdrop({ children }: { children: ReactNode }) {
  const axis = useAxis()
  const week = useWeek()
  const today = xOf(axis, dayNumber(useToday()) + 0.5)
  const off = axis.dayWidth < DAY_WIDTHS.month / 2 ? [] : daysInView(axis).filter(({ day }) => isDayOff(week, day))
  return (
    <svg className={styles.backdrop} aria-hidden="true">
      <path
        className={styles.daysOff}
        opacity={scaleOf(axis) === 'month' ? 0.55 : 1}
        d={off.map(({ x }) => `M${x} 0h${axis.dayWidth}v9999h${-axis.dayWidth}z`).join('')}
      />
      {children}
      {today > 0 && today < axis.width && <path className={styles.today} d={`M${today} 0v9999`} />}
    </svg>
  )
}
