import { Ellipsis, Plus, Star, TriangleAlert } from 'lucide-react'
import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import { cached } from '@/api/queries'
import type { Column as ColumnData } from '@/api/types'
import { Button, IconButton } from '@/ui/Button'
import { Dot } from '@/ui/Chip'
import { Composer } from '@/ui/Composer'
import { useDragItem, useDropZone } from '@/ui/drag/hooks'
import { Menu, useRowMenu } from '@/ui/Menu'
import { VirtualRows } from '@/ui/VirtualRows'
import { act } from '../shell/act'
import { focusTask, revealTask, useRevealed } from '../task/focus'
import { Card } from './Card'
import styles from './Column.module.css'
import { type Composing, compose, stopComposing, useComposing } from './composing'
import { listMenu } from './listActions'
import { moveCard } from './moves'

const CARD_HEIGHT = 72

const isOverLimit = ({ list, cards }: ColumnData) => list.wipLimit > 0 && cards.length > list.wipLimit

export const Column = memo(({ column }: { column: ColumnData }) => {
  const { t } = useTranslation()
  const { list, cards } = column
  const { item, handle } = useDragItem('list', list.id)
  const { area, listRef } = useDropZone(list.id, {
    kind: 'card',
    axis: 'y',
    onDrop(id, place) {
      const card = cached.card(Number(id))
      if (card) moveCard(card, list.id, place)
    },
  })
  const composing = useComposing(({ at }) => (at?.list === list.id ? at : undefined))
  const reveal = useRevealed(cards)
  const menu = useRowMenu()
  return (
    <div className={styles.lane} {...area}>
      <section className={styles.column} aria-label={list.name} data-over-limit={isOverLimit(column)} {...item}>
        <div className={styles.header} {...handle} {...menu.row}>
          <Heading column={column} />
          <Menu
            {...menu.state}
            entries={() => listMenu(column)}
            trigger={<IconButton className="end" icon={Ellipsis} label={t('common.actionsFor', { name: list.name })} />}
          />
          <IconButton icon={Plus} label={t('board.addAtTop')} onClick={() => compose({ list: list.id, first: true })} />
        </div>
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
            onClick={() => compose({ list: list.id, first: false })}
          >
            {t('board.addCard')}
          </Button>
        )}
      </section>
    </div>
  )
})

function Heading({ column }: { column: ColumnData }) {
  const { t } = useTranslation()
  const { list, cards } = column
  return (
    <>
      <Dot color={list.color} />
      <h2 className="clip" title={list.name}>
        {list.name}
      </h2>
      {list.starred && <Star className={styles.star} size={12} role="img" aria-label={t('sidebar.starred')} />}
      <span className={styles.count}>{list.wipLimit ? `${cards.length} / ${list.wipLimit}` : cards.length}</span>
      {isOverLimit(column) && (
        <span className={styles.count} role="alert" title={t('list.overLimit')}>
          <TriangleAlert size={13} />
          <span className="unseen">{t('list.overLimit')}</span>
        </span>
      )}
    </>
  )
}

function NewCard({ column: { list, cards }, at }: { column: ColumnData; at: Composing }) {
  const { t } = useTranslation()
  async function add(title: string) {
    const request = { board: list.boardId, list: list.id, first: at.first, fields: { title } }
    const added = await act('CreateTask', request, { quiet: true })
    revealTask(added?.number)
    return added !== undefined
  }
  function close(byKey: boolean) {
    stopComposing(at)
    if (byKey) focusTask(cards.at(at.first ? 0 : -1))
  }
  return <Composer className={styles.composer} label={t('board.newCard')} add={add} close={close} />
}
