import type { TextChange } from '@/api/types'
import { VirtualRows } from '@/ui/VirtualRows'
import { Reworded } from './Changes'
import styles from './Sync.module.css'

const ROW_HEIGHT = 56
export const keyOfText = ({ line, before }: TextChange) => `${line} ${before.length}`

/** The lines that differ between two texts, each under the heading that it stands beneath. */
export function TextChanges({ label, changes }: { label: string; changes: TextChange[] }) {
  return (
    <VirtualRows
      className={styles.rows}
      label={label}
      items={changes}
      keyOf={keyOfText}
      rowHeight={ROW_HEIGHT}
      focusable
    >
      {(change) => <ChangedText change={change} />}
    </VirtualRows>
  )
}

export function ChangedText({ change: { heading, before, after } }: { change: TextChange }) {
  return (
    <div className={styles.textChange}>
      <p className="soft small clip">{heading}</p>
      <Reworded before={before} after={after} />
    </div>
  )
}
