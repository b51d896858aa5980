import i18next from 'i18next'

// The words that Go uses for priorities and statuses, in the order in which they are offered.

export const PRIORITIES = [
  { name: 'urgent', color: 'red' },
  { name: 'high', color: 'amber' },
  { name: 'medium', color: 'blue' },
  { name: 'low', color: 'gray' },
] as const

export const findPriority = (name?: string) => PRIORITIES.find((priority) => priority.name === name)

/** The priority in the user's language. A word that is no priority, such as '', stays as it is. */
export function formatPriority(name: string): string {
  const priority = findPriority(name)
  return priority ? i18next.t(`priorities.${priority.name}`) : name
}

/** A list's kind is the status of the tasks in it. */
export const LIST_KINDS = ['todo', 'doing', 'done'] as const

/** What the filter's `is:` can ask for. */
export const TASK_STATES = [
  'open',
  'done',
  'cancelled',
  'blocked',
  'waiting',
  'claimed',
  'ready',
  'overdue',
  'top',
  'leaf',
  'archived',
  'removed',
  'conflict',
  'outdated',
] as const
