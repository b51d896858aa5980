import { connect, host, writesEnded } from '@/api/client'
import { freshWorkspace } from '@/api/queries'
import { restoreViewOptions } from '@/api/viewOptions'
import { saveBeforeClosing, whenClosing } from '@/lib/closing'
import { followClock } from '@/lib/days'
import { finishDrafts } from '@/lib/drafts'
import { guardInputMethods } from '@/lib/keyboard'
import { keepDraft } from '../import/draft'
import { listenForDocuments } from '../import/intake'
import { clearSelectionOnLeaving } from '../selection/selection'
import { applyPreferences, followSystemTheme } from '../settings/preferences'
import { followFocus } from '../task/focus'
import { rememberLocation, restoreLocation } from './navigation'
import { listenForShortcuts } from './shortcuts'

/** Loads what the first paint needs, and wires up all that lasts as long as the page. */
export async function start() {
  guardInputMethods()
  followSystemTheme()
  followClock()
  whenClosing(finishDrafts)
  host.onClose(async () => {
    const saved = await saveBeforeClosing()
    await writesEnded()
    return saved
  })
  // Left alone, a webview navigates to whatever is dropped on it.
  for (const type of ['dragover', 'drop']) window.addEventListener(type, (event) => event.preventDefault())

  await connect()
  const [preferences] = await Promise.all([host.call('GetPreferences', {}), freshWorkspace()])
  applyPreferences(preferences)
  restoreLocation(preferences.location)
  restoreViewOptions(preferences.views)
  keepDraft(preferences.importDraft)
  rememberLocation()
  followFocus()
  clearSelectionOnLeaving()
  listenForShortcuts()
  listenForDocuments()
}
