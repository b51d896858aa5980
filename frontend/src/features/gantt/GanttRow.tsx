import { memo } from 'react'
import { useCard } from '@/api/queries'
import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { Assignee, Blocked, SyncMark, Work } from '@/features/badges/badges'
import { MarksBeneath } from '@/features/task/MarksBeneath'
import { useTaskRow } from '@/features/task/useTaskRow'
import type { TaskLine } from '@/features/views/lines'
import { GridCell, GridRow, Twisty } from '@/features/views/TreeGrid'
import { revealDays } from './axis'
import { Bar, BaselineBar } from './Bar'
import styles from './Gantt.module.css'
import { ganttCommands } from './ganttCommands'
import { drawBar, spanOf, useGesture } from './gestures'

interface RowProps {
  line: TaskLine
  critical: boolean
}

export const GanttRow = memo((props: RowProps & { tabStop: boolean }) => {
  const card = useCard(props.line.number)
  return card && <LoadedRow {...props} card={card} />
})

function LoadedRow({ line, critical, tabStop, card }: RowProps & { tabStop: boolean; card: Card }) {
  const { t } = useTranslation()
  const { row, opener, menu, selected } = useTaskRow(card, ganttCommands, styles.more)
  const target = useGesture(({ link }) => link?.target === card.number)
  const span = spanOf(line)
  const { baseline } = line
  return (
    <GridRow line={line} aria-selected={selected} {...row} data-selected={selected || target}>
      <GridCell className={styles.name}>
        <Twisty line={line} />
        <button
          type="button"
          className={styles.title}
          data-top={line.level === 0}
          data-done={card.done}
          data-cancelled={card.cancelled}
          title={card.title}
          tabIndex={tabStop ? 0 : -1}
          onFocus={() => span && revealDays(span.first, span.last)}
          {...opener}
        >
          {card.marker && (
            <span className={styles.marker} aria-hidden>
              {card.marker}{' '}
            </span>
          )}
          {card.title}
        </button>
        <SyncMark card={card} brief />
        <MarksBeneath card={card} brief />
        <Blocked card={card} brief />
        <Assignee id={card.assigneeId} brief />
        <span className={styles.work}>
          <Work card={card} />
        </span>
        {menu}
      </GridCell>
      <GridCell
        className={styles.track}
        data-track
        data-hint={span ? undefined : t('gantt.drawHint')}
        onPointerDown={(press) => !span && drawBar(press, card)}
      >
        {baseline && (baseline.first !== line.first || baseline.last !== line.last) && (
          <BaselineBar baseline={baseline} />
        )}
        <Bar card={card} line={line} critical={critical} onClick={opener.onClick} />
      </GridCell>
    </GridRow>
  )
}
