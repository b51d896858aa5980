import type { Card } from '@/api/types'

/** A task with no date of its own shows the span of its subtasks. */
export const showsSpan = ({ start, due }: Card) => !start && !due

/** A task shows its subtasks' total if that is more than its own estimate. */
export const showsTotal = ({ estimate, work }: Card) => work > estimate
