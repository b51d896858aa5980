import { useEffect, useRef, useState } from 'react'
import { useTaskDetail } from '@/api/queries'
import type { Kanban, Relation } from '@/api/types'
import { useLocation } from '@/state/navigation'
import { Line } from './Line'
import styles from './Relations.module.css'

/** Draws the open task's relations to the cards that are on screen. */
export function CardLinks({ view }: { view: Kanban }) {
  const number = useLocation(({ task }) => task)
  return number && <Links number={number} view={view} />
}

// Cards take a moment to load and be measured.
const SETTLE_MS = 150

function Links({ number, view }: { number: number; view: Kanban }) {
  const relations = useTaskDetail(number).data?.relations
  const svg = useRef<SVGSVGElement>(null)
  const [curves, setCurves] = useState<ReturnType<typeof curve>[]>([])
  useEffect(() => {
    const board = svg.current?.parentElement
    if (!board || !view) return
    const draw = () => setCurves((relations ?? []).map((relation) => curve(board, relation)))
    const observer = new ResizeObserver(draw)
    observer.observe(board)
    const timer = setTimeout(draw, SETTLE_MS)
    board.addEventListener('scroll', draw, { capture: true })
    return () => {
      observer.disconnect()
      clearTimeout(timer)
      board.removeEventListener('scroll', draw, { capture: true })
    }
  }, [relations, view])
  return (
    <svg ref={svg} className={styles.overlay} aria-hidden="true">
      {curves.map((drawn) => drawn && <Line key={drawn.kind + drawn.path} tone="selected" {...drawn} />)}
    </svg>
  )
}

function curve(board: HTMLElement, { from, kind, to }: Relation) {
  const origin = board.getBoundingClientRect()
  const [a, b] = [from, to].map((number) => board.querySelector(`[data-task-row="${number}"]`)?.getBoundingClientRect())
  if (!a || !b) return undefined
  // Within one column, it loops out to the right.
  const [leaves, arrives] = b.left > a.right ? [1, -1] : b.right < a.left ? [-1, 1] : [1, 1]
  const side = (box: DOMRect, direction: number) =>
    [(direction > 0 ? box.right : box.left) - origin.left, box.top + box.height / 2 - origin.top] as const
  const [[x1, y1], [x2, y2]] = [side(a, leaves), side(b, arrives)]
  const reach = Math.max(30, Math.abs(x2 - x1) / 2)
  return {
    kind,
    path: `M${x1} ${y1}C${x1 + leaves * reach} ${y1} ${x2 + arrives * reach} ${y2} ${x2} ${y2}`,
    end: [x2, y2, arrives > 0] as const,
  }
}
