import type { ReactNode } from 'react'
import { create } from 'zustand'
import { deferred } from '@/lib/deferred'
import type { DialogProps } from './BaseDialog'
import styles from './Dialog.module.css'

const Dialog = deferred(async () => (await import('./BaseDialog')).Dialog)

const useDialogs = create<{ shown: (DialogProps & { id: number })[] }>(() => ({ shown: [] }))
let lastId = 0

/** Opens a dialog over everything. Focus returns to where it was when the dialog closes. */
export function showDialog(dialog: Omit<DialogProps, 'from' | 'close'>) {
  const id = ++lastId
  const close = () => useDialogs.setState(({ shown }) => ({ shown: shown.filter((other) => other.id !== id) }))
  useDialogs.setState(({ shown }) => ({ shown: [...shown, { ...dialog, id, from: document.activeElement, close }] }))
}

export function Dialogs() {
  return useDialogs((state) => state.shown).map((dialog) => <Dialog key={dialog.id} {...dialog} />)
}

export function DialogBody({ children }: { children: ReactNode }) {
  return <div className={styles.body}>{children}</div>
}

export function DialogButtons({ children }: { children: ReactNode }) {
  return <div className={styles.buttons}>{children}</div>
}

/** A body of text that may be long. */
export function DialogText({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what can have the focus
    <div className={styles.body} tabIndex={0}>
      {children}
    </div>
  )
}
