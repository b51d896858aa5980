import { ListTree } from 'lucide-react'
import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { tone } from '@/ui/Chip'
import { enterPanel } from '@/state/focus'
import styles from '@/features/badges/badges.module.css'

const MARKS = [
  { name: 'conflictedBeneath', color: 'amber' },
  { name: 'removedBeneath', color: 'red' },
  { name: 'outdatedBeneath', color: 'amber' },
] as const

/** What a sync left to decide on a task's subtasks. A click opens the first of them. */
export function MarksBeneath({ card, brief = false }: { card: Card; brief?: boolean }) {
  const { t } = useTranslation()
  return MARKS.map(({ name, color }) => {
    const { count, first } = card[name]
    if (count === 0) return null
    const text = t(`sync.${name}`, { count })
    const hint = t('sync.openBeneath', { text, number: first })
    return (
      <button
        key={name}
        type="button"
        className={styles.beneath}
        tabIndex={-1}
        title={hint}
        aria-label={hint}
        onClick={() => enterPanel(first)}
      >
        {brief ? <ListTree size={13} style={tone(color)} /> : <span style={tone(color)}>{text}</span>}
      </button>
    )
  })
}
