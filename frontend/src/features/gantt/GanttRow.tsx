import { ChevronLeft, ChevronRight } from 'lucide-react'
import { memo } from 'react'
import { useCard } from '@/api/queries'
import type { Card } from '@/api/types'
import { dayAt, shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Blocked, isLate } from '@/features/badges/badges'
import { useTaskRow } from '@/features/task/useTaskRow'
import type { TaskLine } from '@/features/views/lines'
import { GridCell, GridRow, Twisty } from '@/features/views/TreeGrid'
import { nearView, revealDays, showDay, useAxis, xOf } from './axis'
import styles from './Gantt.module.css'
import { ganttCommands, hasOwnEnds } from './ganttCommands'
import { dragBar, drawBar, drawLink, spanOf, useGesture } from './gestures'

/** The grips of a narrower bar would leave nothing to move it by. */
const NARROWEST_WITH_GRIPS = 12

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
  return (
    <GridRow line={line} aria-selected={selected} {...row} data-selected={selected || target}>
      <GridCell className={styles.name}>
        <Twisty line={line} />
        <button
          type="button"
          className={styles.title}
          data-top={line.level === 0}
          data-done={card.done}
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
        <Blocked card={card} brief />
        {menu}
      </GridCell>
      <GridCell
        className={styles.track}
        data-track
        data-hint={span ? undefined : t('gantt.drawHint')}
        onPointerDown={(press) => !span && drawBar(press, card)}
      >
        <Bar card={card} line={line} critical={critical} onClick={opener.onClick} />
      </GridCell>
    </GridRow>
  )
}

function Bar({
  card,
  line,
  critical,
  onClick,
}: RowProps & { card: Card; onClick: ReturnType<typeof useTaskRow>['opener']['onClick'] }) {
  const { t } = useTranslation()
  const axis = useAxis()
  const today = useToday()
  const dragged = useGesture(({ bar }) => (bar?.number === card.number ? bar : undefined))
  const span = dragged ?? spanOf(line)
  if (!span) return null

  const days = [...new Set([span.first, span.last])].map((day) => shortDay(dayAt(day), today)).join(' → ')
  const [start, end] = [xOf(axis, span.first), xOf(axis, span.last + 1)]
  if (!dragged && (end <= 0 || start >= axis.width)) {
    const icon = end <= 0 ? ChevronLeft : ChevronRight
    return (
      <IconButton
        className={styles.beyond}
        data-after={end > 0}
        icon={icon}
        label={days}
        tabIndex={-1}
        onClick={() => showDay(span.first)}
      />
    )
  }

  const [left, right] = [nearView(axis, start), nearView(axis, end)]
  const progress = card.done ? 1 : card.doneLeaves / Math.max(card.leaves, 1)
  return (
    <div
      className={styles.bar}
      data-summary={line.branch}
      data-critical={critical}
      data-late={isLate(card, today)}
      style={{ left, width: right - left }}
    >
      <button
        type="button"
        tabIndex={-1}
        aria-label={days}
        onClick={onClick}
        onPointerDown={(press) => dragBar(press, card, span, 'move')}
      >
        <span style={{ width: nearView(axis, start + (end - start) * progress) - left }} />
      </button>
      {hasOwnEnds(card) &&
        end - start >= NARROWEST_WITH_GRIPS &&
        (['start', 'end'] as const).map((side) => (
          <span
            key={side}
            className={styles.grip}
            data-side={side}
            onPointerDown={(press) => dragBar(press, card, span, side)}
          />
        ))}
      <span className={styles.dates} data-dragged={dragged !== undefined} aria-hidden>
        {days}
      </span>
      {!dragged && (
        <span
          className={styles.linker}
          data-linker
          title={t('gantt.linkHint')}
          onPointerDown={(press) => drawLink(press, card)}
        />
      )}
    </div>
  )
}
