// biome-ignore-all lint/a11y/useSemanticElements: a virtual grid places its rows itself, which a table can't
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus goes to the buttons inside the cells
import { useVirtualizer } from '@tanstack/react-virtual'
import { ChevronRight } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { classes } from '@/lib/classes'
import { useTranslation } from '@/locales'
import { useRangeWith } from '@/ui/useRangeWith'
import { useRevealed } from '@/state/focus'
import { GroupToggle } from './GroupToggle'
import { type HeadingLine, isTask, type Line, type TaskLine } from './lines'
import styles from './TreeGrid.module.css'
import { toggleCollapsed } from './useLines'

export const ROW_HEIGHT = 36
const INDENT = 20
const DEEPEST_INDENT = 10

interface TreeGridProps {
  label: string
  lines: Line[]
  header?: ReactNode
  headerHeight?: number
  minWidth?: number
  groupName: (key: string) => ReactNode
  /** Follows a group's name and count. */
  groupNote?: (key: string) => ReactNode
  /** `first` marks the row that Tab stops at. */
  row: (line: TaskLine, first: boolean) => ReactNode
  /** Drawn over the lines from one index to another. */
  overlay?: (from: number, to: number) => ReactNode
  listRef?: (element: HTMLElement | null) => void
}

/** The tree of a table, a Gantt chart or the agenda. Its header and the current group's heading stay in view. */
export function TreeGrid({
  label,
  lines,
  header,
  headerHeight = 0,
  minWidth,
  groupName,
  groupNote,
  row,
  overlay,
  listRef,
}: TreeGridProps) {
  const scroller = useRef<HTMLDivElement>(null)
  const [scrolled, setScrolled] = useState(false)
  const reveal = useRevealed(useMemo(() => lines.map(({ number = 0 }) => number), [lines]))
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: headerHeight,
    scrollPaddingStart: headerHeight + ROW_HEIGHT,
    overscan: scrolled ? 5 : 1, // As in VirtualRows.
    rangeExtractor: useRangeWith(reveal?.index),
    useFlushSync: false,
  })
  useEffect(() => reveal && virtualizer.scrollToIndex(reveal.index), [reveal, virtualizer])

  const items = virtualizer.getVirtualItems()
  const offset = virtualizer.scrollOffset ?? 0
  const top = Math.floor(offset / ROW_HEIGHT)
  const current =
    offset > 0 && lines.find((line): line is HeadingLine => !isTask(line) && line.group === lines[top]?.group)
  const tabStop = items.find(({ index }) => index >= top && isTask(lines[index]))?.index
  const heading = (line: HeadingLine) => (
    <Heading line={line} note={groupNote?.(line.group)}>
      {groupName(line.group)}
    </Heading>
  )
  return (
    <div
      ref={scroller}
      className={styles.grid}
      role="treegrid"
      aria-label={label}
      aria-rowcount={lines.length + (header ? 1 : 0)}
      style={{ scrollPaddingTop: headerHeight + ROW_HEIGHT }}
      onScroll={() => setScrolled(true)}
    >
      <div className={styles.header} role="rowgroup" style={{ height: headerHeight, minWidth }}>
        {header && <GridRow className={styles.headerRow}>{header}</GridRow>}
        {current && heading(current)}
      </div>
      <div
        ref={listRef}
        className={styles.body}
        role="rowgroup"
        style={{ height: lines.length * ROW_HEIGHT, minWidth }}
      >
        {overlay?.(items[0]?.index ?? 0, items.at(-1)?.index ?? 0)}
        {items.map(({ index }) => {
          const line = lines[index]
          return (
            line && (
              <div key={line.number ?? line.group} className={styles.line} style={{ top: index * ROW_HEIGHT }}>
                {isTask(line) ? row(line, index === tabStop) : heading(line)}
              </div>
            )
          )
        })}
      </div>
    </div>
  )
}

function Heading({ line, note, children }: { line: HeadingLine; note: ReactNode; children: ReactNode }) {
  return (
    <GridRow className={styles.heading} data-drag-kind="row" data-drag-id={line.group}>
      <GridCell className={styles.headingCell}>
        <GroupToggle open={!line.collapsed} count={line.count} onClick={() => toggleCollapsed(line.group)}>
          {children}
        </GroupToggle>
        {note}
      </GridCell>
    </GridRow>
  )
}

export function GridRow({ line, className, ...props }: ComponentProps<'div'> & { line?: TaskLine }) {
  const tree = line && { 'aria-level': line.level + 1, 'aria-expanded': line.branch ? !line.collapsed : undefined }
  return <div role="row" className={classes(line && styles.row, className)} {...tree} {...props} />
}

export const GridCell = (props: ComponentProps<'div'>) => <div role="gridcell" {...props} />
export const GridHeader = (props: ComponentProps<'div'>) => <div role="columnheader" {...props} />

/** The indentation of a line, ending in the arrow that collapses it. */
export function Twisty({ line }: { line: TaskLine }) {
  const { t } = useTranslation()
  const style = { marginLeft: Math.min(line.level, DEEPEST_INDENT) * INDENT }
  if (!line.branch) return <span className={styles.twisty} style={style} />
  return (
    <button
      type="button"
      className={styles.twisty}
      style={style}
      tabIndex={-1}
      aria-label={t('commands.collapse')}
      aria-expanded={!line.collapsed}
      onClick={() => toggleCollapsed(line.number)}
    >
      <ChevronRight className={styles.chevron} size={14} />
    </button>
  )
}
