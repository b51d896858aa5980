import { cached } from '@/api/queries'
import { focusToast } from '@/ui/toast'
import { createBoard } from '../board/boardActions'
import { compose } from '../board/composing'
import { openImport } from '../import/intake'
import { closePanel } from '../task/focus'
import { turn } from './act'
import type { Command } from './commands'
import { showHelp } from './HelpSheet'
import { currentBoard, goTo, goToBoard, useLocation } from './navigation'

const shownBoard = () => (useLocation.getState().page === 'board' ? cached.board(currentBoard()?.id ?? '') : undefined)

function switchBoard(step: -1 | 1) {
  const boards = cached.workspace()?.boards.toSorted((a, b) => Number(b.starred) - Number(a.starred)) ?? []
  const next = boards.at((boards.findIndex(({ id }) => id === currentBoard()?.id) + step) % boards.length)
  if (next) goToBoard(next.id)
}

export const appCommands = {
  newTask: {
    name: 'commands.newTask',
    keys: ['n'],
    available: () => shownBoard() !== undefined,
    run: () => compose({ list: shownBoard()?.intake ?? '', first: true }),
  },
  import: { name: 'commands.import', keys: ['i'], run: () => openImport() },
  newBoard: { name: 'commands.newBoard', keys: ['b'], run: createBoard },
  previousBoard: { name: 'commands.previousBoard', keys: ['['], run: () => switchBoard(-1) },
  nextBoard: { name: 'commands.nextBoard', keys: [']'], run: () => switchBoard(1) },
  undo: { name: 'commands.undo', keys: ['$mod+z'], run: () => turn('Undo') },
  redo: { name: 'commands.redo', keys: ['$mod+Shift+z', '$mod+y'], run: () => turn('Redo') },
  closePanel: {
    name: 'commands.closePanel',
    keys: ['Escape'],
    available: () => useLocation.getState().task !== undefined,
    run: closePanel,
  },
  focusToast: { name: 'commands.focusToast', keys: ['F6'], run: focusToast },
  settings: { name: 'settings.title', keys: ['$mod+,'], run: () => goTo('settings') },
  help: { name: 'commands.help', keys: ['Shift+?'], run: () => showHelp() },
} satisfies Record<string, Command>
