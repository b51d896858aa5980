import type { ReactNode } from 'react'
import styles from './Tooltip.module.css'

interface TooltipProps {
  title: string
  /** Of the nearest positioned element around it. */
  side: 'left' | 'right' | 'top'
  children: ReactNode
}

/** Screen readers skip it, as the bar's own name says the same. */
export function Tooltip({ title, side, children }: TooltipProps) {
  return (
    <span className={styles.tooltip} data-side={side} data-testid="tooltip" aria-hidden>
      <strong>{title}</strong>
      {children}
    </span>
  )
}
