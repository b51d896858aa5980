import type { Figure } from '@/api/types'
import { openAdHocView } from '@/state/openView'
import styles from './Dashboard.module.css'
import { formatCount } from './format'

interface TileProps {
  name: string
  figure: Figure
  /** Shown in place of the count. */
  value?: string
  /** The colour of a count that is above zero. */
  alarm?: 'red' | 'amber'
}

export function Tile({ name, figure, value = formatCount(figure.count), alarm }: TileProps) {
  return (
    <button type="button" className={styles.tile} onClick={() => openAdHocView(figure.query)}>
      <span className="soft">{name}</span> <strong data-alarm={figure.count > 0 ? alarm : undefined}>{value}</strong>
    </button>
  )
}
