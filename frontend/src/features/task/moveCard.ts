import i18next from 'i18next'
import { cached, optimistic } from '@/api/queries'
import type { Card, List, Move, Place, TaskFields } from '@/api/types'
import { sameName } from '@/lib/names'
import { showToast } from '@/ui/toast'
import { changeSettings, useView } from '@/state/currentView'
import { targetsOf } from '@/state/selection'
import { fieldKey } from '@/features/fields/values'
import { mutate } from '@/features/undo/mutate'
import { offerToFinishSubtasks } from './finish'
import { withCardInLane, withCardMoved } from './kanbanLayout'

/**
 * The one way that a task changes lists, places or lanes, whether by pointer, keyboard or menu.
 * A list is given by name, so that across boards each task goes to its own board's.
 */
export function moveCard(card: Card, list: List, wanted?: Place, lane?: string, numbers = targetsOf(card.number)) {
  const { number } = card
  const place = useView.getState().ordered ? wanted : undefined
  const own = cached
    .workspace()
    .lists.find(({ boardId, name }) => boardId === card.boardId && sameName(name, list.name))
  const { fields, move } = lane === undefined ? {} : joiningLane(numbers, lane)
  const change = { fields: fields ?? {}, move: { ...move, list: list.name, inColumn: place } }
  if (numbers.length > 1) return mutate('EditTasks', { numbers, ...change })
  const stays = own?.id === card.listId && !place
  if (stays && !fields && !move) return explainOrder()

  const done = own?.kind === 'done'
  const update = optimistic.all(
    optimistic.card(number, { listId: own?.id ?? card.listId, done }),
    optimistic.kanban((view) => (lane === undefined ? view : withCardInLane(view, number, lane))),
    optimistic.kanban((view) => (stays ? view : withCardMoved(view, number, list.name, place ?? {}))),
  )
  const offers = done && !card.done ? offerToFinishSubtasks(card) : []
  return mutate('EditTask', { number, ...change }, { optimistic: update, offers })
}

/** Says why a task stayed where it was. */
function explainOrder() {
  const { t } = i18next
  if (!useView.getState().board) return showToast({ message: t('sort.spanning') })
  const own = { label: t('sort.own'), run: () => changeSettings({ sort: '', descending: false }) }
  showToast({ message: t('sort.fixed'), actions: [own] })
}

function joiningLane(numbers: number[], value: string): { fields?: TaskFields; move?: Move } {
  const moving = new Set(numbers)
  const left =
    cached.kanban()?.lanes.filter((lane) => lane.value !== value && lane.cards.some((card) => moving.has(card))) ?? []
  if (left.length === 0) return {}
  const { lanes } = useView.getState().settings
  if (lanes === 'parent') return { move: { parent: Number(value) } }
  return {
    fields: joiningGroup(
      lanes,
      value,
      left.map((lane) => lane.value),
    ),
  }
}

/** The edit that gives tasks the value of a lane, or of a table's group. `left` has the values of those that they come from. */
export function joiningGroup(by: string, value: string, left: string[]): TaskFields {
  if (by === 'priority') return { priority: value }
  if (by === 'assignee') return { assignee: value }
  const { fields, milestones } = cached.workspace()
  if (by === 'milestone') return { milestone: milestones.find(({ id }) => id === value)?.name ?? '' }
  const field = fields.find((candidate) => fieldKey(candidate) === by)
  const option = fields.flatMap(({ options }) => options).find(({ id }) => id === value)
  if (field) return { values: { [field.name]: option?.name ?? '' } }
  return value ? { addLabels: [value], removeLabels: left.filter(Boolean) } : { labels: [] }
}
