import type { ReactNode } from 'react'
import { findPriority, PRIORITIES } from '@/api/vocabulary'
import { tone } from '@/ui/Chip'

function Icon({ color, children }: { color: string; children: ReactNode }) {
  return (
    <svg width={14} height={14} viewBox="0 0 14 14" fill="currentColor" style={tone(color)} aria-hidden>
      {children}
    </svg>
  )
}

const ring = <circle cx={7} cy={7} r={5.6} fill="none" stroke="currentColor" strokeWidth={1.5} />

/** A ring, a half-filled one or a ticked disc, for the three kinds of list. */
export function StateIcon({ kind, color }: { kind: string; color: string }) {
  return (
    <Icon color={color}>
      {kind === 'done' ? <circle cx={7} cy={7} r={6.4} /> : ring}
      {kind === 'doing' && <path d="M7 3.6a3.4 3.4 0 0 1 0 6.8z" />}
      {kind === 'done' && <path d="m4.2 7.2 2 2 3.6-4" fill="none" stroke="var(--raised)" strokeWidth={1.5} />}
    </Icon>
  )
}

/** One to three bars. Only an urgent task has a colour. */
export function PriorityIcon({ priority }: { priority: string }) {
  const known = findPriority(priority)
  if (!known) return null
  if (known.name === 'urgent') {
    return (
      <Icon color="red">
        <rect x={1} y={1} width={12} height={12} rx={3} />
        <path d="M7 3.6v4.2M7 9v1.6" stroke="var(--raised)" strokeWidth={1.7} />
      </Icon>
    )
  }
  const filled = PRIORITIES.length - PRIORITIES.indexOf(known)
  return (
    <Icon color="gray">
      {[1, 2, 3].map((bar) => (
        <rect
          key={bar}
          x={4.4 * bar - 3.4}
          y={11.5 - 3.2 * bar}
          width={3}
          height={1 + 3.2 * bar}
          rx={0.8}
          opacity={bar > filled ? 0.25 : 1}
        />
      ))}
    </Icon>
  )
}

export const MilestoneIcon = ({ color = 'gray' }: { color?: string }) => (
  <Icon color={color}>
    <path d="m7 1.8 5.2 5.2L7 12.2 1.8 7z" />
  </Icon>
)
