import { useLayoutEffect, useRef } from 'react'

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
