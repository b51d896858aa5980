import { addDays, addMonths, isSameMonth } from 'date-fns'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type KeyboardEvent, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useWeek } from '@/api/week'
import { type Day, formatDate, monthGrid, toDate, toDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { IconButton } from './Button'
import styles from './Calendar.module.css'

const MOVES: Record<string, (date: Date) => Date> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
}

/** A month to pick a day from. WebKitGTK's own date input shows today when it is empty. */
export function Calendar({ value, onPick }: { value: Day; onPick: (day: Day) => void }) {
  const { t } = useTranslation()
  const today = useToday()
  const [cursor, setCursor] = useState(() => toDate(value || today))
  const grid = useRef<HTMLDivElement>(null)
  const dates = monthGrid(
    toDay(cursor),
    useWeek((week) => week.firstDay),
  ).map(toDate)

  function onKeyDown(event: KeyboardEvent) {
    const move = MOVES[event.key]
    if (!move) return
    event.preventDefault()
    flushSync(() => setCursor(move(cursor)))
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }

  return (
    <div>
      <div className={styles.month}>
        <strong aria-live="polite">{formatDate(cursor, { year: 'numeric', month: 'long' })}</strong>
        <IconButton
          data-steps
          icon={ChevronLeft}
          label={t('dates.previousMonth')}
          onClick={() => setCursor(addMonths(cursor, -1))}
        />
        <IconButton
          data-steps
          icon={ChevronRight}
          label={t('dates.nextMonth')}
          onClick={() => setCursor(addMonths(cursor, 1))}
        />
      </div>
      <div ref={grid} className={styles.grid}>
        {dates.slice(0, 7).map((date) => (
          <span key={date.getDay()} aria-hidden>
            {formatDate(date, { weekday: 'narrow' })}
          </span>
        ))}
        {dates.map((date) => {
          const day = toDay(date)
          return (
            <button
              key={day}
              type="button"
              tabIndex={day === toDay(cursor) ? 0 : -1}
              data-cursor={day === toDay(cursor)}
              aria-label={formatDate(date, { dateStyle: 'full' })}
              aria-pressed={day === value}
              aria-current={day === today && 'date'}
              className={isSameMonth(date, cursor) ? undefined : 'soft'}
              onKeyDown={onKeyDown}
              onClick={() => onPick(day)}
            >
              {date.getDate()}
            </button>
          )
        })}
      </div>
    </div>
  )
}
