import type { Command } from '@/state/commands'
import { isViewShown, useView } from '@/state/currentView'
import { clearFilter } from '@/state/filterField'

export const filterCommands = {
  filter: {
    name: 'filter.type',
    keys: ['/', '$mod+f'],
    available: isViewShown,
    run: () => document.querySelector<HTMLElement>('[data-filter-field]')?.focus(),
  },
  addFilter: {
    name: 'filter.add',
    keys: ['f'],
    available: isViewShown,
    run: () => document.querySelector<HTMLElement>('[data-filter-menu]')?.click(),
  },
  clearFilter: {
    name: 'filter.clear',
    keys: ['Shift+f'],
    available: () => isViewShown() && useView.getState().query.filter.length > 0,
    run: clearFilter,
  },
} satisfies Record<string, Command>
