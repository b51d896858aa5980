import { useLayoutEffect, useRef } from 'react'
import { popupOf } from '@/lib/keyboard'

/** The props of a popup's root. Left to Base UI, a closed one keeps the focus for a frame or more, and takes the next key. */
export function useClosingAtOnce(open: boolean, setOpen: (open: boolean) => void) {
  const actionsRef = useRef<{ unmount: () => void; close: () => void }>(null)
  const toUnmount = useRef(false)
  useLayoutEffect(() => {
    if (!open && toUnmount.current) actionsRef.current?.unmount()
    toUnmount.current = open
  }, [open])
  function onOpenChange(next: boolean, { reason }: { reason: string }) {
    // The rest of that click must not land on what lay beneath.
    if (reason === 'outside-press') toUnmount.current = false
    setOpen(next)
  }
  return { open, onOpenChange, actionsRef }
}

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
