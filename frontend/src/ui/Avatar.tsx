import styles from './Avatar.module.css'
import { tone } from './Chip'

// Making one takes 10 ms, which a board with no people need not spend.
let letters: Intl.Segmenter | undefined

/** A Chinese name is known by its last character, as many share the first. */
function initialOf(name: string): string {
  letters ??= new Intl.Segmenter()
  const all = [...letters.segment(name)].map(({ segment }) => segment)
  return (/^\p{Script=Han}+$/u.test(name) ? all.at(-1) : all[0])?.toUpperCase() ?? ''
}

/** `decorative` is for where the name stands beside it. */
export function Avatar({ name, color, decorative }: { name: string; color: string; decorative?: boolean }) {
  const meaning = decorative ? { 'aria-hidden': true } : { role: 'img', 'aria-label': name, title: name }
  return <span className={styles.avatar} style={tone(color)} data-initial={initialOf(name)} {...meaning} />
}
