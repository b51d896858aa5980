import { useMemo } from 'react'
import { createPortal } from 'react-dom'
import type { GanttLink } from '@/api/types'
import { Line } from '@/features/relations/Line'
import { type Line as GridLine, isTask } from '@/features/views/lines'
import { ROW_HEIGHT } from '@/features/views/TreeGrid'
import { nearView, useAxis, xOf } from './axis'
import styles from './Gantt.module.css'
import { spanOf, useGesture } from './gestures'

interface LinksProps {
  lines: GridLine[]
  links: GanttLink[]
  /** The lines in view. Only relations with an end among them are drawn. */
  from: number
  to: number
  criticalPath: boolean
}

const [GAP, STUB] = [9, 20]

export function Links({ lines, links, from, to, criticalPath }: LinksProps) {
  const axis = useAxis()
  const dragged = useGesture(({ bar }) => bar)
  const indexes = useMemo(() => new Map(lines.map(({ number }, index) => [number, index])), [lines])
  const inView = (number: number) => (indexes.get(number) ?? -1) >= from && (indexes.get(number) ?? -1) <= to

  function barOf(number: number) {
    const index = indexes.get(number) ?? -1
    const line = lines[index]
    const span = isTask(line) && (dragged?.number === number ? dragged : spanOf(line))
    if (!span) return undefined
    const y = (Math.min(Math.max(index, from - 1), to + 1) - from + 0.5) * ROW_HEIGHT
    return {
      left: nearView(axis, xOf(axis, span.first)),
      right: nearView(axis, xOf(axis, span.last + 1)),
      y,
    }
  }

  function draw(link: GanttLink) {
    const [a, b] = [barOf(link.from), barOf(link.to)]
    const key = `${link.from} ${link.kind} ${link.to}`
    const tone = link.conflict ? 'conflict' : criticalPath && link.critical ? 'critical' : undefined
    if (a && b)
      return <Line key={key} kind={link.kind} tone={tone} path={elbow(a.right, a.y, b.left, b.y)} end={[b.left, b.y]} />
    // The other end has no bar here: it is undated, collapsed or on another board.
    const bar = a ?? b
    if (!bar) return null
    const x = a ? a.right : bar.left - STUB
    return (
      <g key={key}>
        <Line kind={link.kind} tone={tone} path={`M${x} ${bar.y}h${STUB}`} end={[x + STUB, bar.y]} />
        <text x={a ? x + STUB + 3 : x - 3} y={bar.y + 4} textAnchor={a ? 'start' : 'end'}>
          #{a ? link.to : link.from}
        </text>
      </g>
    )
  }

  return (
    <svg
      className={styles.links}
      style={{ top: from * ROW_HEIGHT, height: (to - from + 1) * ROW_HEIGHT }}
      aria-hidden="true"
    >
      {links.filter((link) => inView(link.from) || inView(link.to)).map(draw)}
    </svg>
  )
}

/** Where there is no room between the bars, the line goes back between the rows. */
function elbow(x1: number, y1: number, x2: number, y2: number): string {
  if (x2 - x1 >= 2 * GAP) return `M${x1} ${y1}h${GAP}V${y2}H${x2}`
  return `M${x1} ${y1}h${GAP}V${y2 - (Math.sign(y2 - y1) * ROW_HEIGHT) / 2}H${x2 - GAP - 4}V${y2}H${x2}`
}

/** The link that is being drawn. */
export function NewLink() {
  const link = useGesture((gesture) => gesture.link)
  if (!link) return null
  const { from, to } = link
  return createPortal(
    <svg className={styles.newLink} aria-hidden="true">
      <Line
        kind="blocks"
        tone="selected"
        path={`M${from.x} ${from.y}L${to.x} ${to.y}`}
        end={[to.x, to.y, to.x < from.x]}
      />
    </svg>,
    document.body,
  )
}
