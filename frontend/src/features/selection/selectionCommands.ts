import type { Command } from '@/state/commands'
import { isViewShown } from '@/state/currentView'
import { useLocation } from '@/state/navigation'
import { clearSelection, selectAll, selected } from '@/state/selection'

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
    available: () => selected().length > 0,
    run: clearSelection,
  },
} satisfies Record<string, Command>
