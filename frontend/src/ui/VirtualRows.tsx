import { useVirtualizer } from '@tanstack/react-virtual'
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { classes } from '@/lib/classes'
import { useRangeWith } from './useRangeWith'
import styles from './VirtualRows.module.css'

interface VirtualRowsProps<T> {
  label: string
  items: readonly T[]
  keyOf: (item: T) => string | number
  /** A first guess. Rows are measured once they are shown. */
  rowHeight: number
  /** Scrolls to a row whenever this is a new object. */
  reveal?: { index: number; atTop?: boolean }
  className?: string
  /** Lets the keyboard scroll rows that hold nothing to focus. */
  focusable?: boolean
  /** For the element that holds the rows, inside the one that scrolls. */
  listRef?: (element: HTMLElement | null) => void
  /** `first` marks the first row in view, which is the one that Tab should stop at. */
  children: (item: T, index: number, first: boolean) => ReactNode
}

/** A scrolling list that renders only the rows in view. */
export function VirtualRows<T>(props: VirtualRowsProps<T>) {
  const { label, items, keyOf, rowHeight, reveal, className, focusable, listRef, children } = props
  const scroller = useRef<HTMLDivElement>(null)
  const [scrolled, setScrolled] = useState(false)
  const getItemKey = useCallback(
    (index: number) => {
      const item = items[index]
      return item === undefined ? index : keyOf(item)
    },
    [items, keyOf],
  )
  const virtualizer = useVirtualizer<HTMLDivElement, HTMLLIElement>({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    getItemKey,
    measureElement: (row) => row.offsetHeight, // Left alone, it trusts the size that a returning row last had.
    // The rows beyond the edge are for scrolling. Until then, they would be half of the work of showing a list.
    overscan: scrolled ? 6 : 1,
    rangeExtractor: useRangeWith(reveal?.index),
    useFlushSync: false,
  })
  const rows = virtualizer.getVirtualItems()
  // Rows often change size with their list. The observer would tell of that a frame later, and all be painted again.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it measures what the items were rendered as
  useLayoutEffect(() => {
    for (const row of virtualizer.elementsCache.values()) {
      if (row.isConnected) virtualizer.resizeItem(virtualizer.indexFromElement(row), row.offsetHeight)
    }
  }, [items, rows.length, virtualizer])
  useEffect(() => {
    if (reveal && reveal.index >= 0) virtualizer.scrollToIndex(reveal.index, { align: reveal.atTop ? 'start' : 'auto' })
  }, [reveal, virtualizer])

  // The rows follow each other in the flow, so they are in their places before they have been measured.
  const extent = { height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }
  return (
    <div
      ref={scroller}
      className={classes(styles.scroller, className)}
      tabIndex={focusable ? 0 : undefined}
      onScroll={() => setScrolled(true)}
    >
      <ul ref={listRef} aria-label={label} className={styles.rows} style={extent}>
        {rows.map(({ key, index }) => {
          const item = items[index]
          return (
            <li
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={items.length}
            >
              {item !== undefined && children(item, index, index === virtualizer.range?.startIndex)}
            </li>
          )
        })}
      </ul>
    </div>
  )
}
