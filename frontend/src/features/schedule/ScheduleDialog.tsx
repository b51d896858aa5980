import i18next from 'i18next'
import { CalendarRange } from 'lucide-react'
import { type FormEvent, useState } from 'react'
import { create } from 'zustand'
import { explain } from '@/api/error'
import { useCard, useSchedulePreview, useWorkspace } from '@/api/queries'
import type { ResultOf } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Checkbox } from '@/ui/Checkbox'
import { Chip } from '@/ui/Chip'
import { DialogButtons, showDialog } from '@/ui/Dialog'
import { Notice, Pending } from '@/ui/Page'
import { Popover } from '@/ui/Popover'
import { TextField } from '@/ui/TextField'
import { VirtualRows } from '@/ui/VirtualRows'
import { revealDay } from '@/state/calendarPage'
import type { Command } from '@/state/commands'
import { shownBoard, useView } from '@/state/currentView'
import { Assignee } from '@/features/badges/badges'
import { mutate } from '@/features/undo/mutate'
import { consequences } from './consequences'
import styles from './Schedule.module.css'

type Change = ResultOf<'Schedule'>['changes'][number]

const ROW_HEIGHT = 30
const byNumber = (change: Change) => change.number

/** The Gantt chart fits the plan into view after each schedule. */
export const useScheduled = create(() => ({ times: 0 }))

export function showSchedule(board: string) {
  showDialog({
    title: i18next.t('schedule.title'),
    wide: true,
    content: (close) => <ScheduleForm board={board} close={close} />,
  })
}

function ScheduleForm({ board, close }: { board: string; close: () => void }) {
  const { t } = useTranslation()
  const today = useToday()
  const [from, setFrom] = useState(today)
  const [atOnce, setAtOnce] = useState(String(useWorkspace().boards.find(({ id }) => id === board)?.atOnce || 1))
  const [everything, setEverything] = useState(false)
  const atOnceName = t(useWorkspace().people.length > 0 ? 'schedule.unassignedAtOnce' : 'schedule.atOnce')
  const typed = Number(atOnce.normalize('NFKC'))
  // Go words the refusal of anything but a whole number.
  const request = { board, from, everything, atOnce: Number.isSafeInteger(typed) ? typed : -1 }
  const { data, error } = useSchedulePreview(request)
  const changes = data?.changes ?? []
  const end = changes.length > 0 && !error && data?.ends
  const filtered = useView(({ query }) => query.filter.length > 0)
  async function onSubmit(event: FormEvent) {
    event.preventDefault()
    if (!(await mutate('Schedule', request))) return
    close()
    revealDay(from)
    useScheduled.setState(({ times }) => ({ times: times + 1 }))
  }
  return (
    <form className={styles.form} onSubmit={onSubmit}>
      <div className={styles.options}>
        <span aria-hidden>{t('schedule.from')}</span>
        <Popover
          label={t('schedule.from')}
          trigger={
            <Button className={styles.day} aria-label={`${t('schedule.from')} ${shortDay(from, today)}`}>
              {shortDay(from, today)}
            </Button>
          }
        >
          {(closePicker) => (
            <div className={styles.calendar}>
              <Calendar
                value={from}
                onPick={(day) => {
                  setFrom(day)
                  closePicker()
                }}
              />
            </div>
          )}
        </Popover>
        <span aria-hidden>{atOnceName}</span>
        <TextField className={styles.count} label={atOnceName} placeholder="1" value={atOnce} onChange={setAtOnce} />
        <Checkbox
          id="everything"
          label={t('schedule.everything')}
          checked={everything}
          onChange={() => setEverything(!everything)}
        />
        <label htmlFor="everything">{t('schedule.everything')}</label>
      </div>
      <div className={styles.preview}>
        {error ? (
          <Notice icon={CalendarRange} title={t('schedule.refused')} text={explain(error)} />
        ) : !data ? (
          <Pending />
        ) : changes.length === 0 ? (
          <Notice icon={CalendarRange} title={t('schedule.nothing')} text={t('schedule.nothingHint')} />
        ) : (
          <VirtualRows
            className={styles.rows}
            label={t('import.preview')}
            items={changes}
            keyOf={byNumber}
            rowHeight={ROW_HEIGHT}
            focusable
          >
            {(change) => <ChangeRow change={change} />}
          </VirtualRows>
        )}
      </div>
      {data && !error && (
        <ul className={styles.consequences}>
          {filtered && <li>{t('schedule.wholeBoard')}</li>}
          {consequences(data).map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      <DialogButtons>
        <p className={styles.summary}>{end ? t('schedule.summary', { day: shortDay(end, today) }) : ''}</p>
        <Button onClick={close}>{t('common.cancel')}</Button>
        <Button look="primary" disabled={changes.length === 0} type="submit">
          {t('schedule.apply', { count: changes.length })}
        </Button>
      </DialogButtons>
    </form>
  )
}

function ChangeRow({ change: { number, start, due, pushed } }: { change: Change }) {
  const { t } = useTranslation()
  const today = useToday()
  const card = useCard(number)
  const days = [...new Set([start, due])].filter(Boolean).map((day) => shortDay(day, today))
  return (
    <div className={styles.row}>
      <span className="soft small">#{number}</span>
      <span className="clip">{card?.title}</span>
      {card && <Assignee id={card.assigneeId} brief />}
      {pushed && <Chip color="amber">{t('schedule.pushed')}</Chip>}
      <span className={styles.days}>{days.join(' → ') || t('schedule.followsSubtasks')}</span>
    </div>
  )
}

/** For a Gantt chart or a calendar with nothing on it. */
export function ScheduleOffer() {
  const { t } = useTranslation()
  const { board, query } = useView()
  if (!board || query.filter.length > 0) return null // The tasks that have dates may just be hidden.
  return (
    <div className={styles.offer}>
      <strong>{t('schedule.offerTitle')}</strong>
      <p className="soft">{t('schedule.offerText')}</p>
      <Button look="primary" onClick={() => showSchedule(board.id)}>
        {t('schedule.offer')}
      </Button>
    </div>
  )
}

export const scheduleCommands = {
  schedule: {
    name: 'schedule.open',
    keys: ['Shift+s'],
    available: () => shownBoard() !== undefined,
    run: () => showSchedule(shownBoard()?.id ?? ''),
  },
} satisfies Record<string, Command>
