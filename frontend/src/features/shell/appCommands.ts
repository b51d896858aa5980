import { cached } from '@/api/queries'
import { changeViewOptions, type ViewKind } from '@/api/viewOptions'
import { useToday } from '@/lib/days'
import { focusToast } from '@/ui/toast'
import { createBoard } from '../board/boardActions'
import { expandDay, showDay, usePage } from '../calendar/page'
import { showToday } from '../gantt/ganttCommands'
import { openImport } from '../import/intake'
import { showSchedule } from '../schedule/ScheduleDialog'
import { clearSelection, selectAll, selected } from '../selection/selection'
import { closePanel } from '../task/focus'
import { newTask } from '../views/newTask'
import { turn } from './act'
import { type Command, REDO_KEYS, UNDO_KEYS } from './commands'
import { showHelp } from './HelpSheet'
import { currentBoard, goTo, goToBoard, useLocation } from './navigation'

const shownBoard = () => (useLocation.getState().page === 'board' ? cached.board(currentBoard()?.id ?? '') : undefined)

function switchBoard(step: -1 | 1) {
  const boards = cached.workspace()?.boards.toSorted((a, b) => Number(b.starred) - Number(a.starred)) ?? []
  const next = boards.at((boards.findIndex(({ id }) => id === currentBoard()?.id) + step) % boards.length)
  if (next) goToBoard(next.id)
}

const showView = (view: ViewKind, key: string): Command => ({
  name: `views.${view}`,
  keys: [key],
  available: () => shownBoard() !== undefined,
  run: () => changeViewOptions(currentBoard()?.id ?? '', { view }),
})

export const appCommands = {
  newTask: {
    name: 'commands.newTask',
    keys: ['n'],
    available: () => shownBoard() !== undefined,
    run: () => newTask(shownBoard()),
  },
  boardView: showView('board', '1'),
  tableView: showView('table', '2'),
  ganttView: showView('gantt', '3'),
  calendarView: showView('calendar', '4'),
  schedule: {
    name: 'schedule.open',
    keys: ['Shift+s'],
    available: () => shownBoard() !== undefined,
    run: () => showSchedule(currentBoard()?.id ?? ''),
  },
  today: {
    name: 'dates.today',
    keys: ['t'],
    available: () => shownBoard() !== undefined,
    run() {
      showToday()
      showDay(useToday.getState())
    },
  },
  selectAll: {
    name: 'commands.selectAll',
    keys: ['$mod+a'],
    available: () => shownBoard() !== undefined,
    run: selectAll,
  },
  clearSelection: {
    name: 'commands.clearSelection',
    keys: ['Escape'],
    available: () => selected().length > 0,
    run: clearSelection,
  },
  import: { name: 'commands.import', keys: ['i'], run: () => openImport() },
  newBoard: { name: 'commands.newBoard', keys: ['b'], run: createBoard },
  previousBoard: { name: 'commands.previousBoard', keys: ['['], run: () => switchBoard(-1) },
  nextBoard: { name: 'commands.nextBoard', keys: [']'], run: () => switchBoard(1) },
  undo: { name: 'commands.undo', keys: UNDO_KEYS, run: () => turn('Undo') },
  redo: { name: 'commands.redo', keys: REDO_KEYS, run: () => turn('Redo') },
  closePanel: {
    name: 'commands.closePanel',
    keys: ['Escape'],
    available: () => useLocation.getState().task !== undefined,
    run: closePanel,
  },
  closeDay: {
    name: 'commands.closeDay',
    keys: ['Escape'],
    available: () => usePage.getState().expanded !== undefined,
    run: () => expandDay(undefined),
  },
  focusToast: { name: 'commands.focusToast', keys: ['F6'], run: focusToast },
  settings: { name: 'settings.title', keys: ['$mod+,'], run: () => goTo('settings') },
  help: { name: 'commands.help', keys: ['Shift+?'], run: () => showHelp() },
} satisfies Record<string, Command>
