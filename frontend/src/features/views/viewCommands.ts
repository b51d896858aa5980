import { CopyPlus, RotateCcw, Save } from 'lucide-react'
import type { Command } from '@/state/commands'
import { changeSettings, isViewShown, useView } from '@/state/currentView'
import type { ViewType } from '@/state/viewSettings'
import { newTask } from './newTask'
import { toggleAllCollapsed } from './useLines'
import { resetView, saveAsNewView, updateView } from './viewActions'

const view = useView.getState
const show = (type: ViewType, key: string): Command => ({
  name: `views.${type}`,
  keys: [key],
  available: isViewShown,
  run: () => changeSettings({ type }),
})

export const viewCommands = {
  newTask: { name: 'commands.newTask', keys: ['n'], available: isViewShown, run: () => newTask() },
  board: show('board', '1'),
  table: show('table', '2'),
  gantt: show('gantt', '3'),
  calendar: show('calendar', '4'),
  document: show('document', '5'),
  display: {
    name: 'display.open',
    keys: ['Shift+o'],
    available: () => isViewShown() && view().settings.type !== 'document',
    run: () => document.querySelector<HTMLElement>('[data-display-menu]')?.click(),
  },
  collapseAll: {
    name: 'display.toggleAll',
    keys: ['Shift+z'],
    available: () => isViewShown() && ['table', 'gantt'].includes(view().settings.type),
    run: toggleAllCollapsed,
  },
} satisfies Record<string, Command>

export const savedViewCommands = {
  choose: {
    name: 'savedViews.choose',
    keys: ['v'],
    available: isViewShown,
    run: () => document.querySelector<HTMLElement>('[data-view-menu]')?.click(),
  },
  update: {
    name: 'savedViews.update',
    icon: Save,
    available: () => isViewShown() && view().differs && view().saved !== undefined,
    run: updateView,
  },
  saveAs: {
    name: 'savedViews.saveAsNew',
    icon: CopyPlus,
    keys: ['Shift+v'],
    available: isViewShown,
    run: saveAsNewView,
  },
  reset: {
    name: 'savedViews.reset',
    icon: RotateCcw,
    available: () => isViewShown() && view().differs,
    run: resetView,
  },
} satisfies Record<string, Command>
