import i18next from 'i18next'
import { cached, useCard } from '@/api/queries'
import type { LateTask, MilestoneForecast, TaskFields } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { formatWork } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { enterPanel } from '@/state/focus'
import { Assignee, Priority } from '@/features/badges/badges'
import { createMilestone } from '@/features/milestones/NewMilestone'
import { mutate } from '@/features/undo/mutate'
import styles from './Forecast.module.css'

/** The tasks that end after a milestone's date, each with the two ways to get it out of the way. */
export function LateTasks({ forecast }: { forecast: MilestoneForecast }) {
  const { t } = useTranslation()
  const { late, lateTasks } = forecast
  return (
    <>
      <h3>{t('forecast.belowLine', { count: lateTasks })}</h3>
      <ul className={styles.late} aria-label={t('forecast.lateTasks')}>
        {late.map((task) => (
          <LateRow key={task.number} task={task} forecast={forecast} />
        ))}
      </ul>
      {lateTasks > late.length && (
        <p className="soft small">{t('schedule.others', { count: lateTasks - late.length })}</p>
      )}
    </>
  )
}

function LateRow({ task: { number, work, ends, held }, forecast }: { task: LateTask; forecast: MilestoneForecast }) {
  const { t } = useTranslation()
  const today = useToday()
  const card = useCard(number)
  const givingTo = () => peopleChoices(number, card?.assigneeId, forecast)
  return (
    <li>
      <div className={styles.task}>
        <Priority priority={card?.priority} brief />
        <button type="button" className="clip" title={card?.title} onClick={() => enterPanel(number)}>
          {card?.title ?? `#${number}`}
        </button>
        <Assignee id={card?.assigneeId ?? ''} brief />
        <span className="soft small">{formatWork(work)}</span>
      </div>
      <div className={styles.buttons}>
        <Menu entries={() => laterChoices(number, forecast)} trigger={<Button>{t('forecast.moveTo')}</Button>} />
        {givingTo().length > 0 && <Menu entries={givingTo} trigger={<Button>{t('forecast.giveTo')}</Button>} />}
        <span className="soft small clip end" title={held ? t('forecast.heldHint') : undefined}>
          {t(held ? 'forecast.held' : 'forecast.taskEnds', { day: shortDay(ends, today) })}
        </span>
      </div>
    </li>
  )
}

const edit = (number: number, fields: TaskFields) => mutate('EditTask', { number, fields, move: {} })

function laterChoices(number: number, { milestone }: MilestoneForecast): MenuEntry[] {
  const ofBoard = cached.workspace().milestones.filter(({ boardId }) => boardId === milestone.boardId)
  const later = ofBoard.slice(ofBoard.findIndex(({ id }) => id === milestone.id) + 1)
  const moveTo = (other: string) => edit(number, { milestone: other })
  return [
    ...later.map(({ id, name }) => ({ label: name, run: () => moveTo(id) })),
    { label: i18next.t('milestones.new'), run: () => createMilestone(milestone.boardId, moveTo) },
  ]
}

/** Those who have the most time to spare come first. For someone with no work on the board, that is not known. */
function peopleChoices(number: number, assignee: string | undefined, { loads }: MilestoneForecast): MenuEntry[] {
  const spare = new Map(loads.map(({ personId, room, work }) => [personId, room - work]))
  return cached
    .workspace()
    .people.filter(({ id }) => id !== assignee)
    .map((person) => ({ ...person, minutes: spare.get(person.id) ?? 0 }))
    .sort((a, b) => b.minutes - a.minutes)
    .map(({ id, name, color, minutes }) => ({
      label: minutes > 0 ? i18next.t('forecast.spare', { name, work: formatWork(minutes) }) : name,
      color,
      run: () => edit(number, { assignee: id }),
    }))
}
