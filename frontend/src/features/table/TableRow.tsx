import { type KeyboardEvent, memo, type ReactNode } from 'react'
import { useCard } from '@/api/queries'
import type { Card, List } from '@/api/types'
import { useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { DragItem } from '@/ui/drag/items'
import { focusAtEnd, TextField } from '@/ui/TextField'
import { focusTask } from '@/state/focus'
import { openTask } from '@/state/navigation'
import { targetsOf } from '@/state/selection'
import { shownTasks } from '@/state/shownTasks'
import { Blocked, SyncMark, TitleOf, WontDo } from '@/features/badges/badges'
import { RepeatMark } from '@/features/repeat/RepeatMark'
import { MarksBeneath } from '@/features/task/MarksBeneath'
import { StateBox } from '@/features/task/StateBox'
import { useTaskRow } from '@/features/task/useTaskRow'
import { useTitleDraft } from '@/features/task/useTextDraft'
import type { TaskLine } from '@/features/views/lines'
import { GridCell, GridRow, Twisty } from '@/features/views/TreeGrid'
import { CellField, isCharacter, startTyping, useTyping } from './CellField'
import type { TableColumn } from './columns'
import styles from './Table.module.css'
import { rename, tableCommands, useRenaming } from './tableCommands'

interface RowProps {
  line: TaskLine
  columns: TableColumn[]
  lists: Map<string, List>
  tabStop: boolean
}

export const TableRow = memo((props: RowProps) => {
  const card = useCard(props.line.number)
  return card && <LoadedRow {...props} card={card} />
})

function LoadedRow({ line, columns: [title, ...others], lists, tabStop, card }: RowProps & { card: Card }) {
  const context = { list: lists.get(card.listId), today: useToday() }
  const { row, opener, menu, selected } = useTaskRow(card, tableCommands, styles.more)
  const renaming = useRenaming((number) => number === card.number)
  const typing = useTyping(({ cell }) => (cell?.number === card.number ? cell.column.key : undefined))
  return (
    <DragItem as={GridRow} kind="row" dragId={card.number} line={line} aria-selected={selected} {...row}>
      <GridCell className={styles.titleCell} style={{ width: title?.width }}>
        <Twisty line={line} />
        <StateBox card={card} />
        {card.marker && <span className={styles.marker}>{card.marker}</span>}
        {renaming && <TitleField card={card} />}
        <button
          type="button"
          className={styles.title}
          hidden={renaming}
          data-cell="title"
          data-done={card.done}
          data-top={line.level === 0}
          title={card.title}
          tabIndex={tabStop ? 0 : -1}
          onDoubleClick={() => {
            openTask(undefined) // The first click opened it.
            rename(card.number)
          }}
          {...opener}
        >
          {card.title}
        </button>
        {line.level === 0 && card.parent !== 0 && (
          <span className={styles.parent}>
            <TitleOf number={card.parent} />
          </span>
        )}
        <WontDo card={card} />
        <SyncMark card={card} brief />
        <MarksBeneath card={card} brief />
        <RepeatMark card={card} />
        <Blocked card={card} brief />
        {menu}
      </GridCell>
      {others.map((column) => (
        <Cell key={column.key} card={card} column={column} typing={typing === column.key}>
          {column.show?.(card, context)}
        </Cell>
      ))}
    </DragItem>
  )
}

function Cell({
  card,
  column,
  typing,
  children,
}: {
  card: Card
  column: TableColumn
  typing: boolean
  children: ReactNode
}) {
  const { key, name, width, narrowed, edit } = column
  function onKeyDown(event: KeyboardEvent) {
    if (!edit || !isCharacter(event)) return
    event.preventDefault()
    startTyping(card, column, event.key)
  }
  return (
    <GridCell className={styles.cell} data-narrowed={narrowed && !typing} style={{ width }}>
      {typing ? (
        <CellField card={card} column={column} />
      ) : (
        <button
          type="button"
          data-cell={key}
          data-editable={Boolean(edit)}
          tabIndex={-1}
          onKeyDown={onKeyDown}
          onClick={(event) => edit?.(card, event.currentTarget, targetsOf(card.number))}
        >
          <span className={styles.cellName}>{name} </span>
          {children}
        </button>
      )}
    </GridCell>
  )
}

function TitleField({ card }: { card: Card }) {
  const { t } = useTranslation()
  const draft = useTitleDraft(card)
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    event.preventDefault()
    if (event.key === 'Escape') draft.revert()
    rename(undefined)
    const shown = shownTasks()
    focusTask((event.key === 'Enter' && shown[shown.indexOf(card.number) + 1]) || card.number)
  }
  return (
    <TextField
      ref={focusAtEnd}
      className={styles.field}
      label={t('table.newTitle')}
      value={draft.text}
      onChange={draft.change}
      onKeyDown={onKeyDown}
      onBlur={() => rename(undefined)}
    />
  )
}
