import type { TextChange } from '@/api/types'
import { VirtualRows } from '@/ui/VirtualRows'
import { Reworded } from './Changes'
import styles from './Sync.module.css'

const ROW_HEIGHT = 56
const keyOf = ({ line, before }: TextChange) => `${line} ${before.length}`

/** The lines that differ between two texts, each under the heading that it stands beneath. */
export function TextChanges({ label, changes }: { label: string; changes: TextChange[] }) {
  return (
    <VirtualRows
      className={styles.textChanges}
      label={label}
      items={changes}
      keyOf={keyOf}
      rowHeight={ROW_HEIGHT}
      focusable
    >
      {({ heading, before, after }) => (
        <div className={styles.textChange}>
          <p className="soft small clip">{heading}</p>
          <Reworded before={before} after={after} />
        </div>
      )}
    </VirtualRows>
  )
}
