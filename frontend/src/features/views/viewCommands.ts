import { CopyPlus, RotateCcw, Save } from 'lucide-react'
import { useToday } from '@/lib/days'
import { showDay } from '../calendar/page'
import { type ExportFormat, exportTasks } from '../export/exporting'
import { clearFilter } from '../filter/typing'
import { showToday } from '../gantt/ganttCommands'
import { showSchedule } from '../schedule/ScheduleDialog'
import { selectAll } from '../selection/selection'
import type { Command } from '../shell/commands'
import { goToPageOf, useLocation } from '../shell/navigation'
import { openSync } from '../sync/review'
import { changeSettings, useView } from './current'
import { newTask } from './newTask'
import type { ViewType } from './settings'
import { resetView, saveAsNewView, updateView } from './viewActions'

const view = useView.getState
const onScreen = () => useLocation.getState().page === 'board' && view().boards.length > 0
const onOneBoard = () => onScreen() && view().board !== undefined
const control = (name: string) => document.querySelector<HTMLElement>(`[data-${name}]`)

const show = (type: ViewType, key: string): Command => ({
  name: `views.${type}`,
  keys: [key],
  available: onScreen,
  run: () => changeSettings({ type }),
})

const exportAs = (format: ExportFormat): Command => ({
  name: `exports.viewAs.${format}`,
  available: onScreen,
  run: () => exportTasks(format, view().query),
})

export const viewCommands = {
  newTask: { name: 'commands.newTask', keys: ['n'], available: onScreen, run: () => newTask() },
  board: show('board', '1'),
  table: show('table', '2'),
  gantt: show('gantt', '3'),
  calendar: show('calendar', '4'),
  filter: {
    name: 'filter.type',
    keys: ['/', '$mod+f'],
    available: onScreen,
    run: () => control('filter-field')?.focus(),
  },
  addFilter: { name: 'filter.add', keys: ['f'], available: onScreen, run: () => control('filter-menu')?.click() },
  clearFilter: {
    name: 'filter.clear',
    keys: ['Shift+f'],
    available: () => onScreen() && view().query.filter.length > 0,
    run: clearFilter,
  },
  choose: { name: 'savedViews.choose', keys: ['v'], available: onScreen, run: () => control('view-menu')?.click() },
  update: {
    name: 'savedViews.update',
    icon: Save,
    available: () => onScreen() && view().differs && view().saved !== undefined,
    run: updateView,
  },
  saveAs: { name: 'savedViews.saveAsNew', icon: CopyPlus, keys: ['Shift+v'], available: onScreen, run: saveAsNewView },
  reset: { name: 'savedViews.reset', icon: RotateCcw, available: () => onScreen() && view().differs, run: resetView },
  exportMarkdown: exportAs('markdown'),
  exportCsv: exportAs('csv'),
  exportCalendar: exportAs('ics'),
  schedule: {
    name: 'schedule.open',
    keys: ['Shift+s'],
    available: onOneBoard,
    run: () => showSchedule(view().board?.id ?? ''),
  },
  today: {
    name: 'dates.today',
    keys: ['t'],
    available: () => onScreen() && ['gantt', 'calendar'].includes(view().settings.type),
    run() {
      showToday()
      showDay(useToday.getState())
    },
  },
  selectAll: {
    name: 'commands.selectAll',
    keys: ['$mod+a'],
    available: () => onScreen() || useLocation.getState().page === 'agenda',
    run: selectAll,
  },
  sync: { name: 'sync.command', available: onOneBoard, run: () => openSync({ boardId: view().board?.id ?? '' }) },
  archive: { name: 'archive.open', available: onOneBoard, run: () => goToPageOf(view().board?.id ?? '', 'archive') },
} satisfies Record<string, Command>
