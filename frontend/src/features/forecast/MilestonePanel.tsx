import { Ellipsis, Trash2, X } from 'lucide-react'
import { useEffect } from 'react'
import { write } from '@/api/client'
import type { Milestone, MilestoneForecast } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { renameItem } from '@/ui/menuItems'
import { Pending } from '@/ui/Page'
import { Popover } from '@/ui/Popover'
import { Select } from '@/ui/Select'
import { useLocation } from '@/state/navigation'
import { createMilestone } from '@/features/milestones/NewMilestone'
import { ValueEditor } from '@/features/task/ValueEditors'
import { mutate } from '@/features/undo/mutate'
import styles from './Forecast.module.css'
import {
  closeMilestone,
  openMilestone,
  useBoardForecast,
  useForecast,
  useOpenMilestone,
  useShownMilestones,
  verdict,
} from './forecast'
import { LateTasks } from './LateTasks'
import { Loads } from './Loads'

/** Whether a milestone will be met, and what would help. It closes when the view leaves its board. */
export function MilestonePanel() {
  const id = useOpenMilestone((open) => open.id)
  const covered = useLocation(({ task }) => task !== undefined)
  const shown = useShownMilestones()
  const milestone = shown.find((candidate) => candidate.id === id)
  const isGone = id !== undefined && !milestone
  useEffect(() => {
    if (isGone) useOpenMilestone.setState({}, true)
  }, [isGone])
  return milestone && !covered && <OpenPanel milestone={milestone} shown={shown} />
}

function OpenPanel({ milestone, shown }: { milestone: Milestone; shown: Milestone[] }) {
  const { t } = useTranslation()
  const { id, name, boardId } = milestone
  const [forecast, { error }] = [useForecast(milestone), useBoardForecast(boardId)]
  const entries = (): MenuEntry[] => [
    renameItem(name, (renamed) => write('EditMilestone', { milestone: id, name: renamed })),
    { label: t('milestones.new'), run: () => createMilestone(boardId) },
    'separator',
    { label: t('forecast.delete'), icon: Trash2, run: () => mutate('DeleteMilestone', { milestone: id }) },
  ]
  return (
    <aside className={styles.panel} aria-label={t('milestones.one')} data-milestone-panel tabIndex={-1}>
      <div className={styles.top}>
        {shown.length > 1 ? (
          <Select
            label={t('milestones.one')}
            value={id}
            onChange={openMilestone}
            options={shown.map((other) => ({ value: other.id, label: other.name }))}
          />
        ) : (
          t('milestones.one')
        )}
        <Menu
          align="end"
          entries={entries}
          trigger={<IconButton className="end" icon={Ellipsis} label={t('common.actionsFor', { name })} />}
        />
        <IconButton icon={X} label={t('forecast.close')} keys="Escape" onClick={closeMilestone} />
      </div>
      <div className={styles.body}>
        <h2>{name}</h2>
        <div className={styles.buttons}>
          <DateButton milestone={milestone} field="due" />
          <DateButton milestone={milestone} field="start" />
        </div>
        {forecast && !error ? <Outlook forecast={forecast} /> : <Pending error={error} />}
      </div>
    </aside>
  )
}

function DateButton({ milestone, field }: { milestone: Milestone; field: 'start' | 'due' }) {
  const { t } = useTranslation()
  const today = useToday()
  const [day, label] = [milestone[field], t(`task.${field}`)]
  const store = (value: string) => write('EditMilestone', { milestone: milestone.id, [field]: value })
  const trigger = (
    <Button look={day ? 'plain' : 'quiet'}>
      {day ? t(`forecast.${field}`, { day: shortDay(day, today) }) : t(`forecast.add.${field}`)}
    </Button>
  )
  return (
    <Popover label={label} trigger={trigger}>
      {(close) => (
        <ValueEditor
          label={label}
          initial={day}
          example={t('dates.format')}
          store={(value) => store(value).then(close)}
        >
          {(save) => (
            <>
              <Calendar value={day} onPick={save} />
              {field === 'start' && day && <Button onClick={() => save('')}>{t('common.clear')}</Button>}
            </>
          )}
        </ValueEditor>
      )}
    </Popover>
  )
}

function Outlook({ forecast }: { forecast: MilestoneForecast }) {
  const { t } = useTranslation()
  const today = useToday()
  const { tasks, done, unestimated, lateDays, forecast: ends } = forecast
  if (tasks === 0) return <p className="soft">{t('forecast.noTasksHint')}</p>
  return (
    <>
      <p aria-live="polite">
        {ends && t('forecast.ends', { day: shortDay(ends, today) })}
        <strong data-late={lateDays > 0}>{verdict(forecast)}</strong>
      </p>
      <p className="soft small">
        {t('forecast.progress', { done, count: tasks })}
        {unestimated > 0 && t('forecast.guessed', { count: unestimated })}
      </p>
      {ends && <Loads forecast={forecast} />}
      {forecast.lateTasks > 0 && <LateTasks forecast={forecast} />}
    </>
  )
}
