import { connect, host, queryClient, refresh, useStatus, writesEnded } from '@/api/client'
import { followWorkspace, refetchWorkspace } from '@/api/queries'
import { saveBeforeClosing, whenClosing } from '@/lib/closing'
import { followClock, useToday } from '@/lib/days'
import { loadDeferred } from '@/lib/deferred'
import { guardInputMethods } from '@/lib/keyboard'
import { catchLostFocus } from '@/lib/lostFocus'
import { actOncePerGesture, followPresses } from '@/lib/press'
import { loadChinese } from '@/locales'
import { showProblem } from '@/ui/toast'
import { keepCommentDrafts } from '@/state/commentDrafts'
import { followView, keepLostNames } from '@/state/currentView'
import { followFocus } from '@/state/focus'
import { applyPreferences, followSystemTheme } from '@/state/preferences'
import { restoreLocation, saveLocationOnChange } from '@/state/savedLocation'
import { clearSelectionOnLeaving } from '@/state/selection'
import { finishDrafts } from '@/state/textDrafts'
import { prefetchViews } from '@/state/viewQueries'
import { followAgents } from '@/features/agents/steps'
import { dropOnTask, pasteOnTask } from '@/features/attachments/receive'
import { keepEdit } from '@/features/document/editing'
import { keepDraft } from '@/features/import/draft'
import { listenForDocuments, loadFile } from '@/features/import/openDocument'
import { followReminders } from '@/features/reminders/reminders'
import { listenForShortcuts } from './shortcuts'

/** Runs once the first screen has its data and is painted. WebKit has no requestIdleCallback. */
function afterFirstScreen(run: () => void) {
  requestAnimationFrame(() => setTimeout(() => (queryClient.isFetching() ? afterFirstScreen(run) : run())))
}

async function loadTheRest() {
  await Promise.all([loadDeferred(), loadChinese()])
  document.body.dataset.loaded = 'true'
}

/** Loads what the first paint needs, and wires up all that lasts as long as the page. */
export async function start(show: () => void, fail: (error: unknown) => void) {
  guardInputMethods()
  actOncePerGesture()
  followPresses()
  const themed = followSystemTheme()
  followClock()
  useToday.subscribe(refresh) // Relative filters move on at midnight.
  whenClosing(finishDrafts)
  host.onClose(async () => {
    const saved = await saveBeforeClosing()
    await writesEnded()
    return saved
  })
  // Left alone, a webview navigates to whatever is dropped on it. WebKit goes by the last event before the drop,
  // which is dragenter if the pointer has only just reached an element.
  for (const type of ['dragenter', 'dragover', 'drop']) window.addEventListener(type, (event) => event.preventDefault())

  // Until it is there, each style of text would be matched against the system's fonts, which is slow on Linux.
  const font = document.fonts.load('1em "Inter Variable"').catch(() => {})

  let shown = false
  async function load() {
    const [preferences] = await Promise.all([host.call('GetPreferences', {}), refetchWorkspace(), font])
    await applyPreferences(preferences)
    restoreLocation(preferences, shown)
    if (shown) return
    shown = true
    followWorkspace()
    followView()
    keepLostNames()
    prefetchViews()
    keepDraft(preferences.importDraft)
    keepEdit(preferences.documentDraft)
    keepCommentDrafts(preferences.commentDrafts)
    saveLocationOnChange()
    followFocus()
    catchLostFocus('[data-task-row]')
    followAgents()
    followReminders()
    clearSelectionOnLeaving()
    listenForShortcuts()
    window.addEventListener('paste', pasteOnTask)
    listenForDocuments()
    host.onFileDrop(({ x, y, files, asDocument }) => dropOnTask(x, y, files) || loadFile(asDocument()))
    show()
  }
  await connect()
    .then(load)
    .catch((error) => themed.finally(() => fail(error)))
  afterFirstScreen(() => loadTheRest().catch(showProblem))
  // After a restore, or in another file, the settings and the views are others too.
  useStatus.subscribe(({ generation }, before) => {
    if (generation !== before.generation) load().catch(shown ? showProblem : fail)
  })
}
