import type { Block } from '@/api/types'
import { Markdown } from '@/ui/markdown/Markdown'
import styles from './Document.module.css'

/** A column up to so many characters wide wraps only if the table has no room for it. */
const SHORT = 10

/** A row of a table of work. Each row is laid out alone, so its columns' widths come from Go and not from its own text. */
export function Cells({ block: { cells = [], columns = [] } }: { block: Block }) {
  const tracks = columns.map(
    ({ width }) => `minmax(min(${Math.min(width, SHORT) * 0.6 + 1.4}em, ${100 / columns.length}%), ${width + 1}fr)`,
  )
  return (
    <div className={styles.cells} style={{ gridTemplateColumns: tracks.join(' ') }}>
      {cells.map((cell, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the cells never move
        <div key={index} title={columns[index]?.name}>
          {cell && <Markdown text={cell} />}
        </div>
      ))}
    </div>
  )
}
