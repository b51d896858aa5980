import type { Query } from '@/api/types'
import styles from './FigureTable.module.css'
import { useMarks } from './useMarks'

interface FigureTableProps {
  label: string
  /** The first is over the rows' names. */
  headings: string[]
  /** A `note` is a last cell, which opens nothing. */
  rows: { key: string; name: string; cells: { text: string; query: Query }[]; note?: string }[]
}

/** The text alternative to a chart. */
export function FigureTable({ label, headings, rows }: FigureTableProps) {
  const columns = rows[0]?.cells.length ?? 1
  const { mark } = useMarks(rows.length * columns, { columns })
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, cells, note }, row) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {cells.map(({ text, query }, column) => (
                <td key={headings[column + 1]}>
                  <button
                    aria-label={`${name}, ${headings[column + 1]}: ${text}`}
                    {...mark(row * columns + column, query)}
                  >
                    {text}
                  </button>
                </td>
              ))}
              {note && <td className="soft">{note}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
