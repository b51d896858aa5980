import { isInPopup, isTextField } from '@/lib/keyboard'
import { dispatch } from '@/state/commands'
import { cardOf, enterView } from '@/state/focus'
import { useLocation } from '@/state/navigation'
import { shownTasks } from '@/state/shownTasks'
import { importPageCommands } from '@/features/import/previewCommands'
import { rowCommands } from '@/features/task/rowCommands'
import { taskCommands } from '@/features/task/taskCommands'
import { appCommands, boardPageCommands } from './commands'

// In a text field these undo typing. WebKitGTK has no keys of its own for that.
const typingCommands = {
  undo: { ...appCommands.undo, run: () => document.execCommand('undo') },
  redo: { ...appCommands.redo, run: () => document.execCommand('redo') },
}

/** Task keys act on the card or subtask that has the focus, or on the open task while its panel has. */
function onKeyDown(event: KeyboardEvent) {
  const { target } = event
  dispatch(event, { capture: appCommands.capture }, undefined)
  if (!isInPopup(target)) dispatch(event, { palette: appCommands.palette, settings: appCommands.settings }, undefined)
  if (isTextField(target)) return dispatch(event, typingCommands, undefined)
  if (!(target instanceof Element) || isInPopup(target)) return
  if (document.querySelector('[data-dragging]')) return
  const row = cardOf(target, 'data-task-row')
  const task = row ?? cardOf(target, 'data-task-panel')
  if (row) dispatch(event, rowCommands, row)
  if (task) dispatch(event, taskCommands, task)
  if (useLocation.getState().page === 'import') dispatch(event, importPageCommands, undefined)
  dispatch(event, boardPageCommands, undefined)
  dispatch(event, appCommands, undefined)
  if (task || event.defaultPrevented || !event.key.startsWith('Arrow') || target.matches('input') || !shownTasks()[0])
    return
  event.preventDefault()
  enterView()
}

export function listenForShortcuts() {
  window.addEventListener('keydown', onKeyDown)
}
