import { cached } from '@/api/queries'
import { showAbout } from '../about/About'
import { undoAgentCommand } from '../agents/steps'
import { expandDay, usePage } from '../calendar/page'
import { showCapture } from '../capture/Capture'
import { openImport } from '../import/intake'
import { showPalette } from '../palette/Palette'
import { clearSelection, selected } from '../selection/selection'
import { closePanel } from '../task/focus'
import { createBoard } from '../templates/NewBoard'
import { openFound } from '../views/opening'
import { turn, undoLatest } from './act'
import { type Command, REDO_KEYS, UNDO_KEYS } from './commands'
import { showHelp } from './HelpSheet'
import { BOARD_PAGES, currentBoard, goTo, goToBoard, useLocation } from './navigation'

function switchBoard(step: -1 | 1) {
  const boards = cached.workspace().boards.toSorted((a, b) => Number(b.starred) - Number(a.starred))
  const next = boards.at((boards.findIndex(({ id }) => id === currentBoard()?.id) + step) % boards.length)
  if (next) goToBoard(next.id)
}

/** The toast comes last in the page, after any reminders. */
const focusMessage = () => [...document.querySelectorAll('[data-message]')].at(-1)?.querySelector('button')?.focus()

export const appCommands = {
  palette: { name: 'palette.open', keys: ['$mod+k'], run: () => showPalette() },
  capture: { name: 'capture.title', keys: ['$mod+j'], run: showCapture },
  agenda: { name: 'agenda.title', keys: ['a'], run: () => goTo('agenda') },
  dashboard: { name: 'dashboard.title', keys: ['h'], run: () => goTo('dashboard') },
  allTasks: { name: 'savedViews.allTasks', available: () => currentBoard() !== undefined, run: () => openFound({}) },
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
  undo: { name: 'commands.undo', keys: UNDO_KEYS, run: undoLatest },
  redo: { name: 'commands.redo', keys: REDO_KEYS, run: () => turn('Redo') },
  undoAgent: undoAgentCommand,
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
  back: {
    name: 'archive.back',
    keys: ['Escape'],
    available: () => BOARD_PAGES.includes(useLocation.getState().page),
    run: () => goTo('board'),
  },
  focusToast: { name: 'commands.focusToast', keys: ['F6'], run: focusMessage },
  trash: { name: 'trash.title', run: () => goTo('trash') },
  settings: { name: 'settings.title', keys: ['$mod+,'], run: () => goTo('settings') },
  about: { name: 'about.title', run: showAbout },
  help: { name: 'commands.help', keys: ['Shift+?'], run: () => showHelp() },
} satisfies Record<string, Command>
