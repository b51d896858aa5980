import i18next from 'i18next'
import { cached } from '@/api/queries'
import type { Card } from '@/api/types'
import { inLanguage } from '@/locales'
import type { MenuEntry } from '@/ui/Menu'
import { choicesOf } from '@/ui/Select'
import { boardMenu } from '../board/boardActions'
import { cardCommands } from '../board/cardCommands'
import { kanbanChoices } from '../board/KanbanTools'
import { createList } from '../board/listActions'
import { calendarCommands } from '../calendar/calendarCommands'
import { turnMonth } from '../calendar/page'
import { dataCommands } from '../data/dataCommands'
import { ganttCommands } from '../gantt/ganttCommands'
import { chooseFile } from '../import/intake'
import { targetsOf } from '../selection/selection'
import { changePreferences } from '../settings/preferences'
import { appCommands } from '../shell/appCommands'
import { type Command, menuItem } from '../shell/commands'
import { currentBoard, goToBoard, goToPageOf, useLocation } from '../shell/navigation'
import { columnChoices } from '../table/TableTools'
import { tableCommands } from '../table/tableCommands'
import { cardOf } from '../task/focus'
import { taskCommands } from '../task/taskCommands'
import { taskMenu } from '../task/taskMenu'
import { changeSettings, useView } from '../views/current'
import { openBuiltInView, openSavedView } from '../views/opening'
import { ZOOMS } from '../views/settings'
import { sortChoices } from '../views/sorting'
import { boardChoices } from '../views/ViewControls'
import { viewMenu } from '../views/viewActions'
import { viewCommands } from '../views/viewCommands'

/** Something that the palette can run, besides opening a task. */
export interface Entry {
  label: string
  /** What it is, or what it acts on. */
  detail?: string
  color?: string
  keys?: string
  /** It is one of many alike, and shows only when it is searched for. */
  minor?: boolean
  run: () => unknown
}

/** Menus are the palette's source, so that whatever a menu offers can be found here. */
function flatten(menu: MenuEntry[], detail?: string, above = ''): Entry[] {
  return menu.flatMap((item) => {
    if (!item || item === 'separator' || item.disabled) return []
    const { label, color, keys, submenu, run = () => {} } = item
    if (submenu) return flatten(submenu, detail, `${above}${label} › `)
    return { label: above + label, detail, color, keys, run, minor: above !== '' }
  })
}

const items = <Subject>(commands: Record<string, Command<Subject>>, subject: Subject) =>
  Object.values(commands).map((command) => menuItem(command, subject))

const minor = (entries: Entry[]) => entries.map((entry) => ({ ...entry, minor: true }))

const ROW_COMMANDS: Record<string, Record<string, Command<Card>>> = {
  board: cardCommands,
  table: tableCommands,
  gantt: ganttCommands,
  calendar: calendarCommands,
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
  const { boards, views, builtIns } = cached.workspace()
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
    ...builtIns.flatMap(({ id, name }) =>
      home ? { label: inLanguage(name), detail: viewOf(home.name), run: () => openBuiltInView(home.id, id) } : [],
    ),
  ]
}

function layoutMenu(): MenuEntry[] {
  const { t } = i18next
  const { type, criticalPath, hideRelations } = useView.getState().settings
  if (type === 'board') return kanbanChoices().map((select) => ({ label: select.label, submenu: choicesOf(select) }))
  if (type === 'table') return [{ label: t('table.columns'), submenu: columnChoices() }]
  if (type === 'calendar')
    return ([-1, 1] as const).map((step) => ({
      label: t(step < 0 ? 'dates.previousMonth' : 'dates.nextMonth'),
      run: () => turnMonth(step),
    }))
  return [
    {
      label: t('gantt.zoom'),
      submenu: ZOOMS.map((zoom) => ({ label: t(`gantt.zooms.${zoom}`), run: () => changeSettings({ zoom }) })),
    },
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
      { label: t('sort.label'), submenu: sortChoices() },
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
  const themes = (['system', 'light', 'dark'] as const).map((theme) => ({
    label: t(`settings.${theme}`),
    run: () => changePreferences({ theme }),
  }))
  const languages = Object.entries({ en: 'English', zh: '简体中文' }).map(([language, label]) => ({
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
export function entriesHere(): Entry[] {
  const { palette: _, ...others } = appCommands
  return [
    ...taskEntries(),
    ...places(),
    ...flatten([...items(viewCommands, undefined), ...items(others, undefined), ...items(dataCommands, undefined)]),
    ...boardAndViewEntries(),
    ...settingEntries(),
  ]
}
