import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { MouseEventHandler } from 'react'
import type { Baseline, Card } from '@/api/types'
import { dayAt, dayNumber, shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { isLate } from '@/features/badges/badges'
import type { TaskLine } from '@/features/views/lines'
import { nearView, showDay, useAxis, xOf } from './axis'
import styles from './Gantt.module.css'
import { hasOwnEnds } from './ganttCommands'
import { dragBar, drawLink, spanOf, useGesture } from './gestures'

/** The grips of a narrower bar would leave nothing to move it by. */
const NARROWEST_WITH_GRIPS = 12
const NARROWEST_WITH_TITLE = 64

interface BarProps {
  card: Card
  line: TaskLine
  critical: boolean
  onClick: MouseEventHandler
}

export function Bar({ card, line, critical, onClick }: BarProps) {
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
  const titled = !line.branch && progress === 0 && right - Math.max(left, 0) >= NARROWEST_WITH_TITLE
  return (
    <div
      className={styles.bar}
      data-summary={line.branch}
      data-critical={critical}
      data-late={isLate(card, today) || card.lateLeaves > 0}
      data-cancelled={card.cancelled}
      style={{ left, width: Math.max(right - left, 3) }}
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
      {titled && (
        <span className={styles.barTitle} data-title={card.title} aria-hidden style={{ left: Math.max(-left, 0) }} />
      )}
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
      {!dragged && <Remarks card={card} slip={line.baseline?.slip ?? 0} />}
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

/** After a bar: how far it has slipped from the baseline, and how many of the tasks beneath it are late. */
function Remarks({ card: { lateLeaves }, slip }: { card: Card; slip: number }) {
  const { t } = useTranslation()
  return (
    (slip !== 0 || lateLeaves > 0) && (
      <span className={styles.remarks}>
        {slip !== 0 && (
          <span role="img" aria-label={t(slip > 0 ? 'baseline.later' : 'baseline.earlier', { count: Math.abs(slip) })}>
            {slip > 0 ? '+' : '−'}
            {t('estimate.days', { amount: Math.abs(slip) })}
          </span>
        )}
        {lateLeaves > 0 && <span data-late>{t('task.late', { count: lateLeaves })}</span>}
      </span>
    )
  )
}

/** A thin line under a bar that has moved, where it was when the baseline was saved. */
export function BaselineBar({ baseline: { first, last } }: { baseline: Baseline }) {
  const axis = useAxis()
  const [left = 0, right = 0] = [dayNumber(first), dayNumber(last) + 1].map((day) => nearView(axis, xOf(axis, day)))
  return <span className={styles.baseline} data-baseline style={{ left, width: right - left }} />
}
