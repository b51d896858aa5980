import { useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { Checkbox } from '@/ui/Checkbox'
import { toggleDone } from './finish'
import styles from './StateBox.module.css'

/** A task's checkbox, which also shows work in progress and "won't do". In a row, the row's keys stand in for it. */
export function StateBox({ card, label }: { card: Card; label?: string }) {
  const kind = useWorkspace().lists.find(({ id }) => id === card.listId)?.kind
  const closed = card.cancelled ? 'cancelled' : 'done'
  return (
    <Checkbox
      className={styles.box}
      label={label ?? card.title}
      checked={card.done}
      data-state={card.done ? closed : kind}
      tabIndex={label ? undefined : -1}
      onChange={() => toggleDone(card)}
    />
  )
}
