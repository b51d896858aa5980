import type { Relation } from '@/api/types'

/** How each kind is drawn. Only blocks has an arrow. */
export const KINDS = [
  { kind: 'blocks', dashes: '5 3' },
  { kind: 'relates', dashes: '1 3' },
  { kind: 'duplicates', dashes: '7 3 1 3' },
] as const

/** A relation as seen from one of its ends. */
export type Role = 'blocks' | 'blockedBy' | 'relates' | 'duplicates' | 'duplicatedBy'

export function seenFrom(number: number, { from, kind, to }: Relation): { role: Role; other: number } {
  const outgoing = from === number
  const other = outgoing ? to : from
  if (kind === 'blocks') return { role: outgoing ? 'blocks' : 'blockedBy', other }
  if (kind === 'duplicates') return { role: outgoing ? 'duplicates' : 'duplicatedBy', other }
  return { role: 'relates', other }
}

export function toRelation(number: number, role: Role, other: number): Relation {
  if (role === 'blockedBy') return { from: other, kind: 'blocks', to: number }
  if (role === 'duplicatedBy') return { from: other, kind: 'duplicates', to: number }
  return { from: number, kind: role, to: other }
}
