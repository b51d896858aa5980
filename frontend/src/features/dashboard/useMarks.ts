import { type ComponentProps, type KeyboardEvent, useState } from 'react'
import type { Query } from '@/api/types'
import { openAdHocView } from '@/state/openView'

/**
 * Makes a chart's bars, or a table's cells, into buttons that open their tasks. They share one tab stop, and the arrow
 * keys move it. `pointed` is the one under the pointer or with the focus, until Escape.
 */
export function useMarks(count: number, { start = 0, columns = 1 } = {}) {
  const [visited, setVisited] = useState(start)
  const [pointed, setPointed] = useState<number>()
  const stop = Math.min(visited, count - 1)

  function onKeyDown(event: KeyboardEvent<HTMLElement>, index: number) {
    if (event.key === 'Escape') setPointed(undefined)
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - columns,
      ArrowDown: index + columns,
      Home: 0,
      End: count - 1,
    }
    const target = targets[event.key]
    if (target === undefined) return
    event.preventDefault()
    event.currentTarget.closest('figure')?.querySelector<HTMLElement>(`[data-mark="${target}"]`)?.focus()
  }

  function mark(index: number, query: Query) {
    const leave = () => setPointed((now) => (now === index ? undefined : now))
    const props: ComponentProps<'button'> = {
      type: 'button',
      tabIndex: index === stop ? 0 : -1,
      onClick: () => openAdHocView(query),
      onKeyDown: (event) => onKeyDown(event, index),
      onFocus() {
        setVisited(index)
        setPointed(index)
      },
      onBlur: leave,
      onPointerEnter: () => setPointed(index),
      onPointerLeave: leave,
    }
    return { ...props, 'data-mark': index }
  }

  return { mark, pointed }
}
