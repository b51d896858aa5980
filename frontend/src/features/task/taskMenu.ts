import i18next from 'i18next'
import { Columns3, Flag, SlidersHorizontal, SquareKanban } from 'lucide-react'
import { cached } from '@/api/queries'
import type { Card } from '@/api/types'
import type { MenuEntry } from '@/ui/Menu'
import { type Command, menuItem } from '@/state/commands'
import { focusTask } from '@/state/focus'
import { targetsOf } from '@/state/selection'
import { fieldsOn } from '@/features/fields/values'
import { priorityChoices } from './editInPlace'
import { fieldChoices } from './fieldEditors'
import { moveCard } from './moveCard'
import { leaveRow, moveWithSelection } from './taskActions'
import { taskCommands } from './taskCommands'

export function listChoices(card: Card, chosen?: () => void): MenuEntry[] {
  return cached
    .workspace()
    .lists.filter(({ boardId }) => boardId === card.boardId)
    .map((list) => ({
      label: list.name,
      color: list.color,
      checked: list.id === card.listId,
      run() {
        if (list.id === card.listId) return
        moveCard(card, list)
        chosen?.()
      },
    }))
}

function boardChoices(card: Card): MenuEntry[] {
  const others = cached.workspace().boards.filter(({ id }) => id !== card.boardId)
  return others.map(({ id, name, color }) => ({
    label: name,
    color,
    run() {
      leaveRow(card)
      moveWithSelection(card, { board: id })
    },
  }))
}

/** A row passes the moves of its view, and also gets what the panel shows as fields. */
export function taskMenu(card: Card, moves?: Command<Card>[]): MenuEntry[] {
  const ofRow = moves !== undefined
  const { t } = i18next
  const { finish, reopen, finishAll, chooseParent, promote, link, duplicate, archive, unarchive, trash } = taskCommands
  const { cancel, setAssignee, setMilestone, setEstimate, setDue, setRepeat, setLabels } = taskCommands
  const { followUp, stillDone, release, setWaiting, comment } = taskCommands
  const fields = fieldsOn(card.boardId)
  const boards = card.archived ? [] : boardChoices(card)
  const items = (...commands: Command<Card>[]) => commands.map((command) => menuItem(command, card))
  return [
    ...items(finish, reopen, finishAll, cancel, followUp, stillDone, release),
    ofRow && { label: t('task.priority'), icon: Flag, submenu: priorityChoices(targetsOf(card.number), card.priority) },
    ...(ofRow ? items(setAssignee, setMilestone, setDue, setEstimate, setRepeat, setLabels, setWaiting, comment) : []),
    ofRow &&
      fields.length > 0 && {
        label: t('fields.title'),
        icon: SlidersHorizontal,
        submenu: fieldChoices(fields, targetsOf(card.number), card),
      },
    'separator',
    ofRow && { label: t('task.moveToList'), icon: Columns3, submenu: listChoices(card, () => focusTask(card.number)) },
    ...items(...(moves ?? [])),
    boards.length > 0 && { label: t('task.moveToBoard'), icon: SquareKanban, submenu: boards },
    ...items(
      chooseParent,
      taskCommands.group,
      promote,
      link,
      taskCommands.attach,
      duplicate,
      taskCommands.copyMarkdown,
      taskCommands.openLink,
    ),
    'separator',
    ...items(archive, unarchive, trash),
  ]
}
