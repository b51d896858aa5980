import { type ReactNode, useId } from 'react'
import styles from './Dashboard.module.css'

/** Figures that are about the same time, which the title names. */
export function Section({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  const id = useId()
  return (
    <section className={styles.section} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p className="soft small clip">{hint}</p>
      </header>
      {children}
    </section>
  )
}

/** The frame of one chart or table. */
export function Panel({ title, aside, children }: { title: string; aside: ReactNode; children: ReactNode }) {
  const id = useId()
  return (
    <figure className={styles.panel} aria-labelledby={id}>
      <figcaption>
        <h3 id={id}>{title}</h3>
        <div className="soft small clip">{aside}</div>
      </figcaption>
      {children}
    </figure>
  )
}
