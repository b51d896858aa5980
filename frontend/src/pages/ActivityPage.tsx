import { ArrowLeft, History } from 'lucide-react'
import { useMemo, useState } from 'react'
import { useCard, useResult, useWorkspace } from '@/api/queries'
import type { Activity, Board } from '@/api/types'
import { formatDate, toDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { showPopoverAt } from '@/ui/anchored'
import { Button, IconButton } from '@/ui/Button'
import { Markdown } from '@/ui/markdown/Markdown'
import { Header, Notice, Panes, Pending } from '@/ui/Page'
import { Select } from '@/ui/Select'
import { VirtualRows } from '@/ui/VirtualRows'
import { enterPanel } from '@/state/focus'
import { goTo } from '@/state/navigation'
import { TaskFiles } from '@/features/attachments/TaskFiles'
import { RangeEditor } from '@/features/filter/RangeEditor'
import { formatDayRange } from '@/features/filter/ranges'
import { Author } from '@/features/panel/CommentEntry'
import { originName, wording } from '@/features/panel/history'
import { TaskPanel } from '@/features/panel/TaskPanel'
import styles from './ActivityPage.module.css'

const PAGE = 200
const MOST = 5000
const ROW_HEIGHT = 32
const DAYS = ['today', 'yesterday', 'week', '>=-6d', '>=-29d']

/** What happened on a board, the newest first. */
export default function ActivityPage({ board }: { board: Board }) {
  const { t } = useTranslation()
  const { people } = useWorkspace()
  const [filter, setFilter] = useState({ person: '', origin: '', days: '', most: PAGE })
  const choose = (change: Partial<typeof filter>) => setFilter({ ...filter, most: PAGE, ...change })
  const person = people.some(({ id }) => id === filter.person) ? filter.person : ''
  const { data, error } = useResult('GetActivity', { board: board.id, ...filter, person })
  const filters = (
    <>
      {people.length > 0 && (
        <Select
          label={t('activity.person')}
          value={person}
          onChange={(id) => choose({ person: id })}
          options={[
            { value: '', label: t('activity.everyone') },
            ...people.map(({ id, name, color }) => ({ value: id, label: name, color })),
          ]}
        />
      )}
      <Select
        label={t('activity.origin')}
        value={filter.origin}
        onChange={(origin) => choose({ origin })}
        options={[
          { value: '', label: t('activity.origins.any') },
          ...(['window', 'cli', 'mcp'] as const).map((value) => ({ value, label: t(`activity.origins.${value}`) })),
        ]}
      />
      <Days value={filter.days} onChange={(days) => choose({ days })} />
    </>
  )
  return (
    <>
      <Header end={filters}>
        <IconButton icon={ArrowLeft} label={t('archive.back')} onClick={() => goTo('board')} />
        <h1>{t('activity.of', { name: board.name })}</h1>
      </Header>
      <Panes>
        {!data && <Pending error={error} />}
        {data?.entries.length === 0 && <Notice icon={History} title={t('activity.empty')} />}
        {data && data.entries.length > 0 && (
          <Entries
            entries={data.entries}
            more={data.more && (filter.most < MOST ? () => choose({ most: Math.min(MOST, 2 * filter.most) }) : 'limit')}
          />
        )}
        <TaskPanel boards={[board]} />
      </Panes>
    </>
  )
}

const RANGE = 'range'

function Days({ value, onChange }: { value: string; onChange: (days: string) => void }) {
  const { t } = useTranslation()
  function choose(days: string) {
    const anchor = document.activeElement
    if (days !== RANGE || !(anchor instanceof HTMLElement)) return onChange(days)
    showPopoverAt(anchor, t('activity.range'), (close) => (
      <RangeEditor
        term={{ key: 'created', values: [] }}
        onChange={({ values }) => onChange(values[0] ?? '')}
        close={close}
      />
    ))
  }
  return (
    <Select
      label={t('activity.days')}
      value={value}
      onChange={choose}
      options={[
        { value: '', label: t('activity.anyDay') },
        ...[...new Set([...DAYS, value])].filter(Boolean).map((days) => ({ value: days, label: formatDayRange(days) })),
        { value: RANGE, label: t('activity.range') },
      ]}
    />
  )
}

const dayOf = (entry?: Activity) => entry && toDay(new Date(entry.event.at))

function Entries({ entries, more }: { entries: Activity[]; more: false | 'limit' | (() => void) }) {
  const { t } = useTranslation()
  const rows = useMemo(() => Array.from({ length: entries.length + (more ? 1 : 0) }, (_, row) => row), [entries, more])
  return (
    <VirtualRows className={styles.list} label={t('activity.title')} items={rows} keyOf={Number} rowHeight={ROW_HEIGHT}>
      {(row) => {
        const entry = entries[row]
        if (entry) return <Entry entry={entry} startsDay={dayOf(entry) !== dayOf(entries[row - 1])} />
        return (
          <div className={styles.entry}>
            {typeof more === 'function' ? (
              <Button onClick={more}>{t('activity.earlier')}</Button>
            ) : (
              t('activity.limit', { count: MOST })
            )}
          </div>
        )
      }}
    </VirtualRows>
  )
}

function Entry({ entry: { task, event, author, count }, startsDay }: { entry: Activity; startsDay: boolean }) {
  const { t } = useTranslation()
  const today = useToday()
  const at = new Date(event.at)
  const isComment = event.field === 'comment'
  const what = count > 1 ? t('activity.createdWith', { count: count - 1 }) : wording(event, today)
  return (
    <>
      {startsDay && <h2 className={styles.day}>{formatDate(at, { dateStyle: 'full' })}</h2>}
      <div className={styles.entry}>
        <time className="soft" dateTime={event.at}>
          {formatDate(at, { timeStyle: 'short' })}
        </time>
        <button type="button" className="clip" onClick={() => enterPanel(task)}>
          <span className="soft">#{task}</span> {useCard(task)?.title}
        </button>
        {isComment ? (
          <div>
            <p className={styles.author}>
              <Author author={author} origin={event.origin} />
            </p>
            <TaskFiles number={task}>
              <Markdown text={event.value} />
            </TaskFiles>
          </div>
        ) : (
          <p className="soft">{[what, originName(event.origin)].filter(Boolean).join(' · ')}</p>
        )}
      </div>
    </>
  )
}
