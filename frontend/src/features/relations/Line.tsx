import { KINDS } from './kinds'
import styles from './Relations.module.css'

interface LineProps {
  kind: string
  path: string
  /** The point that it ends at, and whether it arrives heading left. */
  end: readonly [x: number, y: number, leftwards?: boolean]
  tone?: 'conflict' | 'critical' | 'selected'
}

/** One relation, drawn inside an SVG. */
export function Line({ kind, path, end: [x, y, leftwards], tone }: LineProps) {
  return (
    <g className={styles.line} data-kind={kind} data-tone={tone}>
      <path d={path} fill="none" strokeDasharray={KINDS.find((known) => known.kind === kind)?.dashes} />
      {kind === 'blocks' && <path d={`M${x} ${y}l${leftwards ? 6 : -6} -3.5v7z`} stroke="none" />}
    </g>
  )
}

/** Names one kind of line. */
export function LegendEntry({ name, kind, tone }: Pick<LineProps, 'kind' | 'tone'> & { name: string }) {
  return (
    <span className={styles.legend}>
      <svg width={26} height={10} aria-hidden="true">
        <Line kind={kind} tone={tone} path="M0 5H24" end={[26, 5]} />
      </svg>
      {name}
    </span>
  )
}
