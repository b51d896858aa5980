import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './TreeGrid.module.css'

export function GroupToggle({
  open,
  count,
  onClick,
  children,
}: {
  open: boolean
  count: number
  onClick: () => void
  children: ReactNode
}) {
  return (
    <button type="button" className={styles.groupToggle} aria-expanded={open} onClick={onClick}>
      <ChevronRight className={styles.chevron} size={14} />
      {children}
      <span className={styles.count}>{count}</span>
    </button>
  )
}
