import i18next from 'i18next'
import { optimistic } from '@/api/queries'
import type { Card } from '@/api/types'
import type { Toast } from '@/ui/toast'
import { targetsOf } from '@/state/selection'
import { mutate } from '@/features/undo/mutate'
import { withCardMoved } from './kanbanLayout'

export function finish(card: Card, subtasks = false, numbers = targetsOf(card.number)) {
  const update = optimistic.all(
    optimistic.card(card.number, { done: true, cancelled: false }),
    optimistic.kanban((view) => {
      const done = view.columns.find(({ list }) => list.kind === 'done')
      return done && !card.done ? withCardMoved(view, card.number, done.list.name, { before: true }) : view
    }),
  )
  const offers = subtasks || numbers.length > 1 ? [] : offerToFinishSubtasks(card)
  return mutate('FinishTasks', { numbers, subtasks }, { optimistic: update, offers })
}

export const reopen = ({ number }: Card) =>
  mutate(
    'ReopenTasks',
    { numbers: targetsOf(number) },
    { optimistic: optimistic.card(number, { done: false, cancelled: false }) },
  )

export const cancel = ({ number }: Card) =>
  mutate(
    'CancelTasks',
    { numbers: targetsOf(number) },
    { optimistic: optimistic.card(number, { done: true, cancelled: true }) },
  )

export const toggleDone = (card: Card) => (card.done ? reopen(card) : finish(card))

export function offerToFinishSubtasks(card: Card): Toast['actions'] {
  if (card.openSubtasks === 0) return []
  const label = i18next.t('task.finishSubtasks', { count: card.openSubtasks })
  return [{ label, run: () => finish({ ...card, done: true }, true, [card.number]) }]
}
