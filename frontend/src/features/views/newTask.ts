import i18next from 'i18next'
import { create } from 'zustand'
import { host, write } from '@/api/client'
import { cached } from '@/api/queries'
import type { List, Step, TaskFields } from '@/api/types'
import { linesOf } from '@/lib/names'
import { inLanguage } from '@/locales'
import { askForText } from '@/ui/ask'
import { useView } from '@/state/currentView'
import { enterPanel, revealTask } from '@/state/focus'
import { currentBoard } from '@/state/navigation'
import { showsNothing } from '@/state/shownTasks'
import { titled } from '@/features/task/taskActions'
import { announce } from '@/features/undo/mutate'

/** Where a new card is being typed. */
export interface Composing {
  list: string
  first: boolean
}

export const useComposing = create<{ at?: Composing }>(() => ({}))

export const compose = (at: Composing) => useComposing.setState({ at })

/** Does nothing if typing has meanwhile begun somewhere else. */
export const stopComposing = (at: Composing) =>
  useComposing.setState((now) => (now.at === at ? { at: undefined } : now))

/** Across boards, a new task goes to the one that the user was last on, if that is among them. */
function boardForNewTask() {
  const { boards } = useView.getState()
  return boards.find(({ id }) => id === currentBoard()?.id) ?? boards[0]
}

/** A plain board takes the title in the column itself. The other views ask for it. */
export function newTask(list?: List) {
  const { board } = useView.getState()
  const intake = cached.workspace().intakes[board?.id ?? ''] ?? ''
  const { lanes, match } = cached.kanban() ?? {}
  if (board && match && lanes?.length === 0 && !showsNothing(match)) compose({ list: list?.id ?? intake, first: true })
  else askForNewTask(i18next.t('commands.newTask'), {}, list)
}

export function askForNewTask(heading: string, fields: TaskFields, list?: List) {
  const { t } = i18next
  const board = cached.workspace().boards.find(({ id }) => id === list?.boardId) ?? boardForNewTask()
  askForText({
    title: heading,
    label: t('task.title'),
    hint: useView.getState().board ? undefined : t('task.goesTo', { name: board?.name ?? '' }),
    action: t('common.create'),
    lines: true,
    async submit(text) {
      const request = {
        board: board?.id,
        list: list?.id,
        inColumn: { before: true },
        tasks: titled(linesOf(text), fields),
      }
      const { step, tasks } = await write('CreateTasks', request)
      announce(step)
      showNewTask(tasks[0]?.number ?? 0, step)
    },
  })
}

/** Scrolls to a new task or, if the filter hides it, says so. */
export async function showNewTask(number: number, step: Step) {
  const { t } = i18next
  const { query } = useView.getState()
  revealTask(number)
  if (query.filter.length === 0) return
  const table = await host.call('GetTable', query).catch(() => undefined)
  if (!table || table.groups.some(({ rows }) => rows.some((row) => row.number === number))) return
  const message = t('filter.hidesNew', { added: inLanguage(step.label) })
  announce(step, [{ label: t('commands.open'), run: () => enterPanel(number) }], message)
}
