import { Ellipsis, Plus, Star, TriangleAlert } from 'lucide-react'
import { memo, useRef } from 'react'
import { cached } from '@/api/queries'
import type { Column as ColumnData, List } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Composer } from '@/ui/Composer'
import { type DragHandle, useDragItem, useDropZone } from '@/ui/drag/items'
import { Menu, useRowMenu } from '@/ui/Menu'
import { VirtualRows } from '@/ui/VirtualRows'
import { useView } from '@/state/currentView'
import { focusTask, useRevealed } from '@/state/focus'
import { StateIcon } from '@/features/badges/icons'
import { Sums, TotalWork } from '@/features/fields/Sums'
import { moveCard } from '@/features/task/moveCard'
import { titled } from '@/features/task/taskActions'
import { mutate } from '@/features/undo/mutate'
import { type Composing, compose, newTask, showNewTask, stopComposing, useComposing } from '@/features/views/newTask'
import { Card } from './Card'
import styles from './Column.module.css'
import { listMenu } from './listActions'

const CARD_HEIGHT = 62

// Across boards, a column is several lists, and has neither their limits nor their menus.
const limitOf = (list: List) => (useView.getState().board ? list.wipLimit : 0)
const isOverLimit = ({ list, total }: ColumnData) => limitOf(list) > 0 && total > list.wipLimit

export const Column = memo(({ column }: { column: ColumnData }) => {
  const { list } = column
  const { item, handle } = useDragItem('list', list.id)
  const { area, listRef } = useDropZone(list.id, {
    kind: 'card',
    axis: 'y',
    onDrop(id, place) {
      const card = cached.card(Number(id))
      if (card) moveCard(card, list, place)
    },
  })
  return (
    <div className={styles.slot} {...area}>
      <section className={styles.column} aria-label={list.name} data-over-limit={isOverLimit(column)} {...item}>
        <Content column={column} handle={handle} listRef={listRef} />
      </section>
    </div>
  )
})

interface ContentProps {
  column: ColumnData
  handle: DragHandle
  listRef: (element: HTMLElement | null) => void
}

const Content = memo(({ column, handle, listRef }: ContentProps) => {
  const { t } = useTranslation()
  const { list, cards } = column
  const composing = useComposing(({ at }) => (at?.list === list.id ? at : undefined))
  const reveal = useRevealed(cards)
  const spans = useView(({ board }) => !board)
  return (
    <>
      <ColumnHeader column={column} handle={handle} />
      {composing?.first && <NewCard column={column} at={composing} />}
      <VirtualRows
        className={styles.cards}
        label={list.name}
        items={cards}
        keyOf={Number}
        rowHeight={CARD_HEIGHT}
        reveal={reveal}
        listRef={listRef}
      >
        {(number, _, first) => <Card number={number} tabStop={first} />}
      </VirtualRows>
      {composing?.first === false ? (
        <NewCard column={column} at={composing} />
      ) : (
        <Button
          look="quiet"
          icon={Plus}
          className={styles.add}
          onClick={() => (spans ? newTask(list) : compose({ list: list.id, first: false }))}
        >
          {t('board.addCard')}
        </Button>
      )}
    </>
  )
})

export function ColumnHeader({ column, handle }: { column: ColumnData; handle: DragHandle }) {
  const { t } = useTranslation()
  const { list, cards } = column
  const menu = useRowMenu()
  const spans = useView(({ board }) => !board)
  const summed = useView(({ fields }) => fields.some(({ kind }) => kind === 'number'))
  return (
    <>
      <div className={styles.header} data-over-limit={isOverLimit(column)} {...(!spans && { ...handle, ...menu.row })}>
        <StateIcon kind={list.kind} color={list.color} />
        <h2 className="clip" title={list.name}>
          {list.name}
        </h2>
        {list.starred && <Star className={styles.star} size={12} role="img" aria-label={t('sidebar.starred')} />}
        <span className={styles.count}>{limitOf(list) ? `${column.total} / ${list.wipLimit}` : cards.length}</span>
        <TotalWork minutes={column.work} />
        {isOverLimit(column) && (
          <span className={styles.count} role="alert" title={t('list.overLimit')}>
            <TriangleAlert size={13} />
            <span className="unseen">{t('list.overLimit')}</span>
          </span>
        )}
        <span className="end" />
        {!spans && (
          <Menu
            {...menu.state}
            entries={() => listMenu(column)}
            trigger={<IconButton icon={Ellipsis} label={t('common.actionsFor', { name: list.name })} />}
          />
        )}
        <IconButton icon={Plus} label={t('board.addAtTop')} onClick={() => newTask(list)} />
      </div>
      {summed && (
        <p className={styles.sums}>
          <Sums sums={column.sums} withSubtasks />
        </p>
      )}
    </>
  )
}

function NewCard({ column: { list, cards }, at }: { column: ColumnData; at: Composing }) {
  const { t } = useTranslation()
  // Cards typed one after another at the top stay in that order.
  const previous = useRef<number>(undefined)
  const adding = useRef(Promise.resolve<string[]>([]))
  function add(titles: string[]) {
    adding.current = adding.current.then(async () => {
      const inColumn = at.first && previous.current ? { neighbor: String(previous.current) } : { before: at.first }
      const request = { board: list.boardId, list: list.id, inColumn, tasks: titled(titles) }
      const added = await mutate('CreateTasks', request, { quiet: titles.length === 1 })
      previous.current = added?.tasks.at(-1)?.number
      if (added && previous.current) showNewTask(previous.current, added.step)
      return added ? [] : titles
    })
    return adding.current
  }
  function close(byKey: boolean) {
    stopComposing(at)
    if (byKey) focusTask(cards.at(at.first ? 0 : -1))
  }
  return <Composer id={list.id} className={styles.composer} label={t('board.newCard')} add={add} close={close} />
}
