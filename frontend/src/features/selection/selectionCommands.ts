import type { Command } from '@/state/commands'
import { isViewShown } from '@/state/currentView'
import { useLocation } from '@/state/navigation'
import { clearSelection, selectAll, selected, useSelected } from '@/state/selection'

export const selectionCommands = {
  selectAll: {
    name: 'commands.selectAll',
    keys: ['$mod+a'],
    available: () => isViewShown() || useLocation.getState().page === 'agenda',
    run: selectAll,
  },
  clearSelection: {
    name: 'commands.clearSelection',
    keys: ['Escape'],
    // A selection that is out of sight would come back with its rows, but an open task is closed first.
    available: () => (useLocation.getState().task ? selected().length : useSelected.getState().numbers.size) > 0,
    run: clearSelection,
  },
} satisfies Record<string, Command>
