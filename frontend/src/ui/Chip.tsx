import type { CSSProperties, ReactNode } from 'react'
import styles from './Chip.module.css'

export const COLORS = ['teal', 'blue', 'violet', 'pink', 'red', 'amber', 'green', 'gray'] as const

/** Only the known names reach CSS. */
export function tone(color: string): CSSProperties {
  return { color: `var(--${COLORS.find((known) => known === color) ?? 'gray'})` }
}

export function Chip({ color = 'gray', title, children }: { color?: string; title?: string; children: ReactNode }) {
  return (
    <span className={styles.chip} style={tone(color)} title={title}>
      {children}
    </span>
  )
}

/** A label or an option. Only its dot has its colour, so that many of them stay calm. */
export function Tag({ color, title, children }: { color: string; title?: string; children: ReactNode }) {
  return (
    <span className={styles.tag} title={title}>
      <Dot color={color} />
      {children}
    </span>
  )
}

export function Dot({ color }: { color: string }) {
  return <span className={styles.dot} style={tone(color)} />
}
