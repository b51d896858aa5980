import i18next from 'i18next'
import { cached } from '@/api/queries'
import type { Card } from '@/api/types'
import { inLanguage } from '@/locales'
import type { MenuEntry } from '@/ui/Menu'
import { turnMonth } from '@/state/calendarPage'
import { type Command, menuItem } from '@/state/commands'
import { changeSettings, useView } from '@/state/currentView'
import { cardOf } from '@/state/focus'
import { currentBoard, goToBoard, goToPageOf, useLocation } from '@/state/navigation'
import { openBuiltInView, openSavedView } from '@/state/openView'
import { changePreferences, LANGUAGES, THEMES } from '@/state/preferences'
import { targetsOf } from '@/state/selection'
import { ZOOMS } from '@/state/viewSettings'
import { boardMenu } from '@/features/boards/boardActions'
import { calendarCommands } from '@/features/calendar/calendarCommands'
import { itemCommands } from '@/features/document/documentCommands'
import { goToMilestone } from '@/features/forecast/forecast'
import { zoomTo } from '@/features/gantt/axis'
import { baselineChoices } from '@/features/gantt/baseline'
import { ganttCommands } from '@/features/gantt/ganttCommands'
import { chooseFile } from '@/features/import/openDocument'
import { cardCommands } from '@/features/kanban/cardCommands'
import { createList } from '@/features/kanban/listActions'
import { type Entry, flatten } from '@/features/palette/entries'
import { tableCommands } from '@/features/table/tableCommands'
import { taskCommands } from '@/features/task/taskCommands'
import { taskMenu } from '@/features/task/taskMenu'
import { boardChoices } from '@/features/views/ViewControls'
import { viewMenu } from '@/features/views/viewActions'
import { displayMenu } from '@/pages/displayMenu'

const items = <Subject>(commands: Record<string, Command<Subject>>, subject: Subject) =>
  Object.values(commands).map((command) => menuItem(command, subject))

const minor = (entries: Entry[]) => entries.map((entry) => ({ ...entry, minor: true }))

const ROW_COMMANDS: Record<string, Record<string, Command<Card>>> = {
  board: cardCommands,
  table: tableCommands,
  gantt: ganttCommands,
  calendar: calendarCommands,
  document: itemCommands,
  agenda: calendarCommands,
}

/** For the task that has the focus, or else the open one. */
function taskEntries(): Entry[] {
  const { page, task } = useLocation.getState()
  const row = cardOf(document.activeElement, 'data-task-row')
  const card = row ?? cached.card(task ?? 0)
  if (!card) return []
  const ofView = (row && ROW_COMMANDS[page === 'board' ? useView.getState().settings.type : page]) || {}
  const count = targetsOf(card.number).length
  const subject = count > 1 ? i18next.t('selection.count', { count }) : `#${card.number} ${card.title}`
  const all = [
    ...flatten([...taskMenu(card, []), ...items(taskCommands, card)], subject),
    ...minor(flatten(items(ofView, card), subject)),
  ]
  return all.filter((entry, index) => all.findIndex(({ label }) => label === entry.label) === index)
}

function places(): Entry[] {
  const { t } = i18next
  const { boards, views, builtIns, milestones } = cached.workspace()
  const home = currentBoard()
  const viewOf = (name: string = t('sidebar.spanning')) => t('palette.viewOf', { name })
  return [
    ...boards.map(({ id, name, color }) => ({
      label: name,
      color,
      detail: t('trash.board'),
      run: () => goToBoard(id),
    })),
    ...views.map(({ id, name, boardId }) => ({
      label: name,
      detail: viewOf(boards.find((board) => board.id === boardId)?.name),
      run: () => openSavedView(id),
    })),
    ...milestones.map(({ id, name, boardId }) => ({
      label: name,
      detail: t('forecast.milestoneOf', { name: boards.find((board) => board.id === boardId)?.name ?? '' }),
      run: () => goToMilestone(boardId, id),
    })),
    ...builtIns.flatMap(({ id, name }) =>
      home ? { label: inLanguage(name), detail: viewOf(home.name), run: () => openBuiltInView(home.id, id) } : [],
    ),
  ]
}

function layoutMenu(): MenuEntry[] {
  const { t } = i18next
  const { board, settings } = useView.getState()
  const { type, criticalPath, hideRelations } = settings
  if (type === 'calendar')
    return ([-1, 1] as const).map((step) => ({
      label: t(step < 0 ? 'dates.previousMonth' : 'dates.nextMonth'),
      run: () => turnMonth(step),
    }))
  if (type !== 'gantt') return []
  return [
    {
      label: t('gantt.zoom'),
      submenu: ZOOMS.map((zoom) => ({ label: t(`gantt.zooms.${zoom}`), run: () => zoomTo(zoom) })),
    },
    ...(board ? baselineChoices(board.id, Boolean(cached.gantt()?.baselineDay)) : []),
    { label: t('gantt.critical'), run: () => changeSettings({ criticalPath: !criticalPath }) },
    { label: t('relations.title'), run: () => changeSettings({ hideRelations: !hideRelations }) },
  ]
}

function boardAndViewEntries(): Entry[] {
  const { t } = i18next
  const { board, saved } = useView.getState()
  if (useLocation.getState().page !== 'board' || !currentBoard()) return []
  return minor([
    ...flatten([
      ...displayMenu().filter((entry) => entry !== 'separator' && entry && entry.submenu),
      { label: t('savedViews.span'), submenu: boardChoices() },
      ...layoutMenu(),
    ]),
    ...flatten(
      board
        ? [
            { label: t('list.new'), run: () => createList(board.id) },
            { label: t('fields.new'), run: () => goToPageOf(board.id, 'fields') },
            ...boardMenu(board),
          ]
        : [],
      board?.name,
    ),
    ...flatten(saved ? viewMenu(saved) : [], saved?.name),
  ])
}

function settingEntries(): Entry[] {
  const { t } = i18next
  const themes = THEMES.map((theme) => ({
    label: t(`settings.${theme}`),
    run: () => changePreferences({ theme }),
  }))
  const languages = LANGUAGES.map(([language, label]) => ({
    label,
    run: () => changePreferences({ language }),
  }))
  return flatten([
    { label: t('welcome.open'), run: chooseFile },
    { label: t('settings.theme'), submenu: themes },
    { label: t('settings.language'), submenu: languages },
  ])
}

/** All that can be done from where the user is, the nearest first. */
export function entriesHere(commands: Record<string, Command>[]): Entry[] {
  return [
    ...taskEntries(),
    ...places(),
    ...flatten(commands.flatMap((group) => items(group, undefined))),
    ...boardAndViewEntries(),
    ...settingEntries(),
  ]
}
