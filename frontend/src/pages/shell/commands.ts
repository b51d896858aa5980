import { useToday } from '@/lib/days'
import { CONFIRM_KEY } from '@/lib/keyboard'
import { showDay } from '@/state/calendarPage'
import type { Command } from '@/state/commands'
import { isViewShown, shownBoard, useView } from '@/state/currentView'
import { BOARD_PAGES, currentBoard, goTo, goToPageOf, useLocation } from '@/state/navigation'
import { openAdHocView } from '@/state/openView'
import { aboutCommands } from '@/features/about/About'
import { agentCommands } from '@/features/agents/steps'
import { boardCommands } from '@/features/boards/boardActions'
import { calendarCommands, expandedDayCommands } from '@/features/calendar/calendarCommands'
import { captureCommands } from '@/features/capture/Capture'
import { dataCommands } from '@/features/data/dataCommands'
import { documentCommands, itemCommands } from '@/features/document/documentCommands'
import { exportCommands } from '@/features/export/exporting'
import { filterCommands } from '@/features/filter/filterCommands'
import { forecastCommands } from '@/features/forecast/forecast'
import { fitCommand } from '@/features/gantt/fit'
import { ganttCommands, showToday } from '@/features/gantt/ganttCommands'
import { type HelpGroup, showHelp } from '@/features/help/HelpSheet'
import { importCommands } from '@/features/import/openDocument'
import { createCommand, importPageCommands, previewCommands, reviewCommands } from '@/features/import/previewCommands'
import { cardCommands } from '@/features/kanban/cardCommands'
import { showPalette } from '@/features/palette/Palette'
import { panelCommands } from '@/features/panel/TaskPanel'
import { reportCommands } from '@/features/report/reportCommands'
import { scheduleCommands } from '@/features/schedule/ScheduleDialog'
import { selectionCommands } from '@/features/selection/selectionCommands'
import { syncCommands } from '@/features/sync/review'
import { tableCommands } from '@/features/table/tableCommands'
import { rowCommands } from '@/features/task/rowCommands'
import { taskCommands } from '@/features/task/taskCommands'
import { undoCommands } from '@/features/undo/mutate'
import { savedViewCommands, viewCommands } from '@/features/views/viewCommands'
import { entriesHere } from './paletteEntries'

// Each feature declares its commands, and this file puts them in order. The palette and the help sheet keep that order,
// and where commands share a key, the first that is available runs.

/** The toast comes last in the page, after any reminders. */
const focusMessage = () => [...document.querySelectorAll('[data-message]')].at(-1)?.querySelector('button')?.focus()

/** These are about the view on screen. */
export const boardPageCommands = {
  ...viewCommands,
  ...filterCommands,
  ...savedViewCommands,
  ...exportCommands,
  ...scheduleCommands,
  forecast: forecastCommands.forecast,
  fit: fitCommand,
  today: {
    name: 'dates.today',
    keys: ['t'],
    available: () => isViewShown() && ['gantt', 'calendar'].includes(useView.getState().settings.type),
    run() {
      showToday()
      showDay(useToday.getState())
    },
  },
  selectAll: selectionCommands.selectAll,
  ...syncCommands,
  ...documentCommands,
  ...reportCommands,
  activity: {
    name: 'activity.title',
    keys: ['Shift+a'],
    available: () => shownBoard() !== undefined,
    run: () => goToPageOf(shownBoard()?.id ?? '', 'activity'),
  },
  archive: {
    name: 'archive.open',
    available: () => shownBoard() !== undefined,
    run: () => goToPageOf(shownBoard()?.id ?? '', 'archive'),
  },
} satisfies Record<string, Command>

/** These work on every page. */
export const appCommands = {
  palette: { name: 'palette.open', keys: ['$mod+k'], run: openPalette },
  ...captureCommands,
  agenda: { name: 'agenda.title', keys: ['a'], run: () => goTo('agenda') },
  dashboard: { name: 'dashboard.title', keys: ['h'], run: () => goTo('dashboard') },
  allTasks: {
    name: 'savedViews.allTasks',
    available: () => currentBoard() !== undefined,
    run: () => openAdHocView({}),
  },
  clearSelection: selectionCommands.clearSelection,
  ...importCommands,
  ...boardCommands,
  ...undoCommands,
  ...agentCommands,
  ...panelCommands,
  ...expandedDayCommands,
  closeMilestone: forecastCommands.closeMilestone,
  back: {
    name: 'archive.back',
    keys: ['Escape'],
    available: () => BOARD_PAGES.includes(useLocation.getState().page),
    run: () => goTo('board'),
  },
  focusToast: { name: 'commands.focusToast', keys: ['F6'], run: focusMessage },
  trash: { name: 'trash.title', run: () => goTo('trash') },
  settings: { name: 'settings.title', keys: ['$mod+,'], run: () => goTo('settings') },
  ...aboutCommands,
  help: { name: 'commands.help', keys: ['Shift+?'], run: (): void => showHelp(HELP) },
} satisfies Record<string, Command>

function openPalette(): void {
  const { palette: _, ...others } = appCommands
  // The entries are found now, while the focus still says what the user is working on.
  showPalette(entriesHere([boardPageCommands, others, dataCommands]))
}

const HELP: HelpGroup[] = [
  { title: 'help.anywhere', commands: { ...appCommands, confirm: { name: 'commands.confirm', keys: [CONFIRM_KEY] } } },
  { title: 'help.view', commands: boardPageCommands },
  { title: 'help.task', commands: taskCommands },
  { title: 'help.moving', commands: rowCommands },
  { title: 'views.board', commands: cardCommands },
  { title: 'views.table', commands: tableCommands },
  { title: 'views.gantt', commands: ganttCommands },
  { title: 'views.document', commands: itemCommands },
  { title: 'help.calendar', commands: calendarCommands },
  {
    title: 'help.preview',
    commands: { ...previewCommands, ...reviewCommands, create: createCommand, leave: importPageCommands.leave },
  },
]
