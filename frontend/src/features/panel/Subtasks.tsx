import { Plus } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { placed } from '@/api/order'
import { cached, optimistic, useCard } from '@/api/queries'
import type { Card, Place } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Composer } from '@/ui/Composer'
import { useDragItem, useDropZone } from '@/ui/drag/items'
import { Assignee, DueDate, Progress, SyncMark, WontDo } from '@/features/badges/badges'
import { MarksBeneath } from '@/features/task/MarksBeneath'
import { StateBox } from '@/features/task/StateBox'
import { leaveRow, titled } from '@/features/task/taskActions'
import { treeCommands } from '@/features/task/treeCommands'
import { useTaskRow } from '@/features/task/useTaskRow'
import { mutate } from '@/features/undo/mutate'
import styles from './Subtasks.module.css'
import panel from './TaskPanel.module.css'

export function reorderSubtask({ number, parent }: Card, place: Place) {
  const update = optimistic.detail(parent, (detail) => ({
    ...detail,
    subtasks: placed(detail.subtasks, number, place),
  }))
  return mutate('EditTask', { number, fields: {}, move: { amongSiblings: place } }, { optimistic: update, quiet: true })
}

export const subtaskCommands = treeCommands({
  siblingsOf: (card) => cached.detail(card.parent)?.subtasks ?? [],
  reorder: reorderSubtask,
  beforeNesting: (card) => leaveRow(card),
})

const PAGE = 100

export function Subtasks({ parent, numbers }: { parent: Card; numbers: number[] }) {
  const { t } = useTranslation()
  const [shown, setShown] = useState(PAGE)
  const { area, listRef } = useDropZone(String(parent.number), {
    kind: 'subtask',
    axis: 'y',
    onDrop(id, place) {
      const card = cached.card(Number(id))
      if (card) reorderSubtask(card, place)
    },
  })
  return (
    <section {...area}>
      <div className={panel.heading}>
        <h3>{t('task.subtasks')}</h3>
        <Progress className="end" card={parent} />
      </div>
      <ul ref={listRef} aria-label={t('task.subtasks')}>
        {numbers.slice(0, shown).map((number) => (
          <Subtask key={number} number={number} />
        ))}
      </ul>
      {numbers.length > shown && (
        <Button look="quiet" className={panel.flush} onClick={() => setShown(shown + PAGE)}>
          {t('common.showMore', { count: numbers.length - shown })}
        </Button>
      )}
      {!parent.archived && <NewSubtask parent={parent.number} />}
    </section>
  )
}

function Subtask({ number }: { number: number }) {
  const card = useCard(number)
  return card ? <LoadedSubtask card={card} /> : <li className={styles.row} />
}

function LoadedSubtask({ card }: { card: Card }) {
  const { item, handle } = useDragItem('subtask', card.number)
  const { row, opener, menu } = useTaskRow(card, subtaskCommands, styles.more)
  return (
    <li className={styles.row} data-done={card.done} data-cancelled={card.cancelled} {...item} {...handle} {...row}>
      <StateBox card={card} />
      <button type="button" className={styles.title} {...opener}>
        {card.marker && <span className={styles.marker}>{card.marker} </span>}
        {card.title}
      </button>
      <MarksBeneath card={card} brief />
      <WontDo card={card} />
      <DueDate className={styles.due} card={card} />
      <Progress card={card} />
      <SyncMark card={card} brief />
      {!card.inheritsAssignee && <Assignee id={card.assigneeId} brief />}
      {menu}
    </li>
  )
}

function NewSubtask({ parent }: { parent: number }) {
  const { t } = useTranslation()
  const [adding, setAdding] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  const add = async (titles: string[]) =>
    (await mutate('CreateTasks', { parent, tasks: titled(titles) }, { quiet: titles.length === 1 })) ? [] : titles
  function close(byKey: boolean) {
    flushSync(() => setAdding(false))
    if (byKey) button.current?.focus()
  }
  if (adding)
    return (
      <Composer id={String(parent)} className={styles.composer} label={t('task.newSubtask')} add={add} close={close} />
    )
  return (
    <Button ref={button} look="quiet" icon={Plus} className={panel.flush} onClick={() => setAdding(true)}>
      {t('task.addSubtask')}
    </Button>
  )
}
