import { useState } from 'react'
import type { Query } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { tone } from '@/ui/Chip'
import styles from './BarChart.module.css'
import { Tooltip } from './Tooltip'
import { useMarks } from './useMarks'

export interface BarRow {
  key: string
  name: string
  color: string
  query: Query
  /** From 0 to 1. */
  length: number
  value: string
  percent: string
  /** The value and its whole, in words. */
  detail: string
}

const ROWS_AT_FIRST = 6

/** A named bar for each row. Bars of `progress` lie in a track, and show their percentage. */
export function BarChart({ label, rows, progress }: { label: string; rows: BarRow[]; progress: boolean }) {
  const { t } = useTranslation()
  const [expanded, setExpanded] = useState(false)
  // The button takes a row itself, so it never stands for just one.
  const long = rows.length > ROWS_AT_FIRST + 1
  const shown = long && !expanded ? rows.slice(0, ROWS_AT_FIRST) : rows
  const { mark, pointed } = useMarks(shown.length)
  return (
    <>
      <div
        className={styles.chart}
        data-progress={progress}
        role="toolbar"
        aria-orientation="vertical"
        aria-label={label}
      >
        {shown.map(({ key, name, color, query, length, value, percent, detail }, index) => (
          <button
            key={key}
            className={styles.row}
            aria-label={`${name}: ${detail}, ${percent}`}
            {...mark(index, query)}
          >
            <span className="clip">{name}</span>
            <span className={styles.track} style={tone(color)}>
              {length > 0 && <span style={{ width: `${100 * length}%` }} />}
            </span>
            <span className={styles.value}>{progress ? percent : value}</span>
            {pointed === index && (
              <Tooltip title={name} side="top">
                {detail} · {percent}
              </Tooltip>
            )}
          </button>
        ))}
      </div>
      {long && (
        <Button look="quiet" className={styles.more} aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? t('dashboard.showFewer') : t('common.showMore', { count: rows.length - shown.length })}
        </Button>
      )}
    </>
  )
}
