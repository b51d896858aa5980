import { popupOf } from './keyboard'

/** Runs what was chosen in a menu or dialog, once that is gone and has handed the focus back. */
export function afterClosing(run: () => unknown) {
  const popup = popupOf(document.activeElement)
  if (!popup) return void run()
  new MutationObserver((_, observer) => {
    if (popup.isConnected) return
    observer.disconnect()
    // Base UI hands the focus back in a microtask, which is already queued.
    queueMicrotask(run)
  }).observe(document.body, { childList: true, subtree: true })
}
