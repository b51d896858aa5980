import { Plus } from 'lucide-react'
import { type KeyboardEvent, memo } from 'react'
import { flushSync } from 'react-dom'
import { cached } from '@/api/queries'
import { isDayOff, useWeek } from '@/api/week'
import { addToDay, type Day, formatDate, toDate, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { useDropZone } from '@/ui/drag/items'
import { expandDay, showDay, useCalendarPage } from '@/state/calendarPage'
import { useShownMilestones } from '@/features/forecast/forecast'
import { MilestoneButton } from '@/features/forecast/MilestoneButton'
import { askForNewTask } from '@/features/views/newTask'
import styles from './Calendar.module.css'
import { moveToDay } from './calendarCommands'
import { ComingEntry, Entry } from './Entry'

/** The cards that a day has room for. "+N more" takes the place of one. */
export const fitting = (numbers: number[], room: number) =>
  numbers.length > room ? numbers.slice(0, Math.max(room - 1, 0)) : numbers

export function useDayZone(id: string, day: Day) {
  const { area, listRef, isOver } = useDropZone(id, {
    kind: 'dated',
    onDrop(number) {
      const card = cached.card(Number(number))
      if (card) moveToDay(card, day)
    },
  })
  return { ...area, ref: listRef, 'data-over': isOver }
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

interface DayProps {
  day: Day
  numbers?: number[]
  /** The tasks that will repeat on it. They get only the room that is left. */
  coming?: number[]
  room: number
}

const NONE: number[] = []

export const DayCell = memo(({ day, numbers = NONE, coming = NONE, room }: DayProps) => {
  const { t } = useTranslation()
  const cursor = useCalendarPage((page) => page.cursor)
  const name = formatDate(toDate(day), { dateStyle: 'full' })
  const shown = fitting(numbers, room)
  const milestones = useShownMilestones().filter(({ due }) => due === day)
  const tabIndex = day === cursor ? 0 : -1

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    flushSync(() => showDay(addToDay(day, step)))
    document.querySelector<HTMLElement>(`[data-day="${addToDay(day, step)}"] > button`)?.focus()
  }

  const heading = t('calendar.addOn', { day: name })
  return (
    <fieldset
      className={styles.day}
      aria-label={name}
      data-day={day}
      data-off={isDayOff(useWeek(), day)}
      data-outside={day.slice(0, 7) !== cursor.slice(0, 7)}
      {...useDayZone(day, day)}
    >
      <button
        type="button"
        className={styles.date}
        aria-label={heading}
        tabIndex={tabIndex}
        onKeyDown={onKeyDown}
        onClick={() => askForNewTask(heading, { due: day })}
      >
        <time dateTime={day} data-today={day === useToday()}>
          {Number(day.slice(-2))}
        </time>
        <Plus size={13} />
      </button>
      {milestones.length > 0 && (
        <div className={styles.milestones}>
          {milestones.map((milestone) => (
            <MilestoneButton key={milestone.id} milestone={milestone} tabIndex={tabIndex} brief />
          ))}
        </div>
      )}
      {shown.map((number) => (
        <Entry key={number} number={number} tabStop={day === cursor} />
      ))}
      {coming.slice(0, Math.max(room - numbers.length, 0)).map((number) => (
        <ComingEntry key={number} number={number} tabStop={day === cursor} />
      ))}
      {numbers.length > shown.length && (
        <button type="button" className={styles.overflow} tabIndex={tabIndex} onClick={() => expandDay(day)}>
          {t(shown.length > 0 ? 'calendar.more' : 'counts.tasks', { count: numbers.length - shown.length })}
        </button>
      )}
    </fieldset>
  )
})
