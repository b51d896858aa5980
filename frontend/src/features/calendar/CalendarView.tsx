import { X } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import { useResult } from '@/api/queries'
import type { Calendar } from '@/api/types'
import { useWeek } from '@/api/week'
import { type Day, formatDate, monthGrid, toDate } from '@/lib/days'
import { useSize } from '@/lib/useSize'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { VirtualRows } from '@/ui/VirtualRows'
import { expandDay, useCalendarPage } from '@/state/calendarPage'
import { useView } from '@/state/currentView'
import { useRequestedTask, useRevealed } from '@/state/focus'
import { useShownTasks } from '@/state/shownTasks'
import { viewQueries } from '@/state/viewQueries'
import { ScheduleOffer } from '@/features/schedule/ScheduleDialog'
import { ViewResult } from '@/features/views/ViewResult'
import styles from './Calendar.module.css'
import { DayCell, fitting, useDayZone } from './DayCell'
import { ENTRY_HEIGHT, Entry } from './Entry'

const DAY_HEADING_HEIGHT = 28

export function CalendarView() {
  const answer = viewQueries.calendar.useResult()
  return (
    <ViewResult to={answer} evenEmpty>
      {(calendar) => <Month calendar={calendar} />}
    </ViewResult>
  )
}

function Month({ calendar }: { calendar: Calendar }) {
  const { cursor, expanded } = useCalendarPage()
  const firstDay = useWeek((week) => week.firstDay)
  const days = useMemo(() => monthGrid(cursor, firstDay), [cursor, firstDay])
  const query = useView((view) => view.query)
  const coming = useResult('GetOccurrences', { query, from: days[0] ?? '', to: days.at(-1) ?? '' }).data
  const [{ height }, gridRef] = useSize()
  const room = Math.max(1, Math.floor((height / 6 - DAY_HEADING_HEIGHT) / ENTRY_HEIGHT))
  useShownTasks(
    useMemo(() => [...days.flatMap((day) => calendar.days[day] ?? []), ...calendar.undated], [days, calendar]),
  )

  // A task that is asked for may be behind "+N more", or in the tray while that shows a day.
  const wanted = useRequestedTask()?.number ?? 0
  useEffect(() => {
    const day = days.find((candidate) => calendar.days[candidate]?.includes(wanted))
    if (day && !fitting(calendar.days[day] ?? [], room).includes(wanted)) expandDay(day)
    if (calendar.undated.includes(wanted)) expandDay(undefined)
  }, [wanted, days, calendar, room])

  useEffect(() => () => expandDay(undefined), [])

  const empty = Object.values(calendar.days).every((numbers) => numbers.length === 0)
  return (
    <>
      <div className={styles.month}>
        <div className={styles.weekdays} aria-hidden>
          {days.slice(0, 7).map((day) => (
            <span key={day}>{formatDate(toDate(day), { weekday: 'short' })}</span>
          ))}
        </div>
        <div ref={gridRef} className={styles.days}>
          {days.map((day) => (
            // A day that is shown in full has its cards there, as each can be dragged from only one place.
            <DayCell
              key={day}
              day={day}
              numbers={calendar.days[day]}
              coming={coming?.[day]}
              room={day === expanded ? 0 : room}
            />
          ))}
        </div>
        {empty && calendar.undated.length > 0 && <ScheduleOffer />}
      </div>
      <Tray key={expanded} day={expanded} numbers={expanded ? (calendar.days[expanded] ?? []) : calendar.undated} />
    </>
  )
}

/** The undated tasks, or all those of one day. */
function Tray({ day = '', numbers }: { day?: Day; numbers: number[] }) {
  const { t } = useTranslation()
  const zone = useDayZone('tray', day)
  const reveal = useRevealed(numbers)
  const title = day
    ? formatDate(toDate(day), { weekday: 'short', month: 'short', day: 'numeric' })
    : t('calendar.undated')
  return (
    <section className={styles.tray} aria-label={title} data-undated={!day} {...zone}>
      <div className={styles.trayHeading}>
        <h2>{title}</h2>
        <span className="soft">{numbers.length}</span>
        {day && <IconButton className="end" icon={X} label={t('common.close')} onClick={() => expandDay(undefined)} />}
      </div>
      {numbers.length === 0 && <p className={styles.hint}>{t(day ? 'calendar.emptyDay' : 'calendar.trayHint')}</p>}
      <VirtualRows
        className={styles.entries}
        label={title}
        items={numbers}
        keyOf={Number}
        rowHeight={ENTRY_HEIGHT}
        reveal={reveal}
      >
        {(number, _, first) => <Entry number={number} tabStop={first} />}
      </VirtualRows>
    </section>
  )
}
