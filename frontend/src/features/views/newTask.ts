import i18next from 'i18next'
import { write } from '@/api/client'
import type { BoardView, TaskFields } from '@/api/types'
import { viewOptions } from '@/api/viewOptions'
import { askForText } from '@/ui/ask'
import { compose } from '../board/composing'
import { announce } from '../shell/act'
import { revealTask } from '../task/focus'

/** A plain board takes the title in the column itself. The other views ask for it. */
export function newTask(view: BoardView | undefined, list = view?.intake ?? '') {
  if (!view) return
  const options = viewOptions(view.board.id)
  if (options.view === 'board' && options.lanes === 'none') compose({ list, first: true })
  else askForNewTask(i18next.t('commands.newTask'), view.board.id, list)
}

export function askForNewTask(heading: string, board: string, list = '', fields: TaskFields = {}) {
  const { t } = i18next
  askForText({
    title: heading,
    label: t('task.title'),
    action: t('common.create'),
    async submit(title) {
      const { step, number } = await write('CreateTask', {
        board,
        list,
        inColumn: { before: true },
        fields: { ...fields, title },
      })
      announce(step)
      revealTask(number)
    },
  })
}
