import i18next from 'i18next'
import { write } from '@/api/client'
import { cached, optimistic } from '@/api/queries'
import type { Card, Move, TaskFields } from '@/api/types'
import { askForText } from '@/ui/ask'
import { focusInstead, focusTask, isPanelRow } from '@/state/focus'
import { openTask, useLocation } from '@/state/navigation'
import { clearSelection, targetsOf } from '@/state/selection'
import { shownTasks } from '@/state/shownTasks'
import { askForTask } from '@/features/search/TaskPicker'
import { announce, mutate } from '@/features/undo/mutate'
import { withoutCard } from './kanbanLayout'

/** One task's change is under the user's eyes, and needs no toast. */
export function editTasks(numbers: number[], fields: TaskFields, shown: Partial<Card> = {}) {
  const update = optimistic.all(...numbers.map((number) => optimistic.card(number, shown)))
  return mutate('EditTasks', { numbers, fields, move: {} }, { optimistic: update, quiet: numbers.length === 1 })
}

/** A task for each title, as CreateTasks takes them. */
export const titled = (titles: string[], fields: TaskFields = {}) =>
  titles.map((title) => ({ fields: { ...fields, title } }))

export const moveTask = (card: Card, move: Move) => mutate('EditTask', { number: card.number, fields: {}, move })

/** Moves the whole selection, if the task is part of it. A selected subtask just stays beneath its selected parent. */
export function moveWithSelection(card: Card, move: Move) {
  const chosen = new Set(targetsOf(card.number))
  const numbers = [...chosen].filter((number) => !chosen.has(cached.card(number)?.parent ?? 0))
  // Each goes right after the same neighbour, so the last has to go first.
  if (move.amongSiblings?.neighbor && !move.amongSiblings.before) numbers.reverse()
  return chosen.size > 1 ? mutate('EditTasks', { numbers, fields: {}, move }) : moveTask(card, move)
}

export const chooseParent = (card: Card) =>
  askForTask({
    title: i18next.t('task.moveUnder', { title: card.title }),
    board: card.boardId,
    except: [...targetsOf(card.number), card.parent],
    pick: (parent) => moveWithSelection(card, { parent }),
  })

export function groupUnderNewParent(numbers: number[]) {
  const { t } = i18next
  askForText({
    title: t('task.groupTitle', { count: numbers.length }),
    label: t('task.title'),
    action: t('common.create'),
    async submit(title) {
      const { step, number } = await write('GroupTasks', { numbers, title })
      announce(step)
      clearSelection()
      focusTask(number)
    },
  })
}

/** The rows that a task stands among: the subtasks in the panel, or else the view's. */
export const rowsAround = (card: Card): readonly number[] =>
  isPanelRow(card.number) ? (cached.detail(card.parent)?.subtasks ?? []) : shownTasks()

export async function duplicate(card: Card) {
  focusTask((await mutate('DuplicateTask', { number: card.number }))?.number)
}

/** Wraps a command that may move the focused row, so that the focus goes with it. */
export const keepingFocus = (run: (card: Card) => unknown) => (card: Card) => {
  if (!document.activeElement?.matches('[data-task-panel], [data-task-panel] :not([data-task-row] *)'))
    focusTask(card.number)
  return run(card)
}

/** Passes the focus on from a row that is about to go, with its subtasks and any others. */
export function leaveRow(card: Card, others: number[] = []) {
  const siblings = rowsAround(card)
  const gone = new Set([card.number, ...others])
  const index = siblings.indexOf(card.number)
  const next = siblings.slice(index).find((number) => {
    if (gone.has(cached.card(number)?.parent ?? 0)) gone.add(number)
    return !gone.has(number)
  })
  if (useLocation.getState().task === card.number) openTask(card.parent || undefined)
  if (index >= 0) focusInstead(next ?? siblings.slice(0, index).findLast((number) => !gone.has(number)))
}

export function removeFromView(method: 'ArchiveTasks' | 'UnarchiveTasks' | 'TrashTasks', card: Card) {
  const numbers = targetsOf(card.number)
  leaveRow(card, numbers)
  clearSelection()
  return mutate(method, { numbers }, { optimistic: optimistic.kanban((view) => withoutCard(view, card.number)) })
}
