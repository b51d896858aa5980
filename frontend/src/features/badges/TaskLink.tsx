import { useCard } from '@/api/queries'
import { goToTask } from '@/state/openView'
import styles from './badges.module.css'

/** "#31" in a text. It stays plain if there is no such task, as it may be another tool's number. */
export function TaskLink({ number }: { number: number }) {
  const card = useCard(number)
  if (!card || card.trashed) return `#${number}`
  return (
    <button
      type="button"
      className={styles.link}
      data-done={card.done}
      title={card.title}
      onClick={() => goToTask(card)}
    >
      #{number}
    </button>
  )
}
