import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useEffect } from 'react'
import { formatDate, toDate, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { useDropZone } from '@/ui/drag/items'
import { showDay, turnMonth, useCalendarPage } from '@/state/calendarPage'
import { useView } from '@/state/currentView'
import { showSchedule } from '@/features/schedule/ScheduleDialog'
import styles from './Calendar.module.css'

export function CalendarTools() {
  const { t } = useTranslation()
  const today = useToday()
  const board = useView((view) => view.board)
  const cursor = useCalendarPage((page) => page.cursor)
  return (
    <>
      <Arrow step={-1} />
      <Arrow step={1} />
      <h2 className={styles.title} aria-live="polite">
        {formatDate(toDate(cursor), { year: 'numeric', month: 'long' })}
      </h2>
      <Button className="end" onClick={() => showDay(today)}>
        {t('dates.today')}
      </Button>
      {board && <Button onClick={() => showSchedule(board.id)}>{t('schedule.open')}</Button>}
    </>
  )
}

const HOVER_TURN_MS = 700

/** It also turns the page for a card that is held over it. */
function Arrow({ step }: { step: -1 | 1 }) {
  const { t } = useTranslation()
  const { area, listRef, isOver } = useDropZone(`turn${step}`, { kind: 'dated', onDrop() {} })
  useEffect(() => {
    if (!isOver) return
    const timer = setInterval(() => turnMonth(step), HOVER_TURN_MS)
    return () => clearInterval(timer)
  }, [isOver, step])
  return (
    <IconButton
      ref={listRef}
      className={styles.arrow}
      data-over={isOver}
      data-steps
      icon={step < 0 ? ChevronLeft : ChevronRight}
      label={t(step < 0 ? 'dates.previousMonth' : 'dates.nextMonth')}
      onClick={() => turnMonth(step)}
      {...area}
    />
  )
}
