import { Dialog as Base } from '@base-ui/react/dialog'
import { X } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { create } from 'zustand'
import { classes } from '@/lib/classes'
import { CONFIRM_KEY, pressed } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { IconButton } from './Button'
import styles from './Dialog.module.css'
import { focusAtEnd } from './TextField'

interface Shown {
  id: number
  /** What had the focus before. */
  from: Element | null
  title: string
  wide?: boolean
  /** Only a screen reader gets the title, and Escape closes it. */
  bare?: boolean
  content: (close: () => void) => ReactNode
}

const useDialogs = create<{ shown: Shown[] }>(() => ({ shown: [] }))
let lastId = 0

/** Opens a dialog over everything. Focus returns to where it was when the dialog closes. */
export function showDialog(dialog: Omit<Shown, 'id' | 'from'>) {
  useDialogs.setState(({ shown }) => ({ shown: [...shown, { ...dialog, id: ++lastId, from: document.activeElement }] }))
}

export function Dialogs() {
  return useDialogs((state) => state.shown).map((dialog) => <Dialog key={dialog.id} {...dialog} />)
}

/** Base UI moves the focus a frame later. By then a quick typist's first letter has run a shortcut. */
function focusField(popup: HTMLElement | null) {
  const first = popup?.querySelector('input, button')
  if (first instanceof HTMLInputElement && first.type === 'text') focusAtEnd(first)
}

function confirmByKey({ nativeEvent, currentTarget }: KeyboardEvent) {
  if (!pressed(nativeEvent, CONFIRM_KEY)) return
  nativeEvent.preventDefault()
  currentTarget.querySelector<HTMLElement>('[data-look=primary]')?.click()
}

function Dialog({ id, from, title, wide, bare, content }: Shown) {
  const { t } = useTranslation()
  const close = () => useDialogs.setState(({ shown }) => ({ shown: shown.filter((dialog) => dialog.id !== id) }))
  return (
    <Base.Root open onOpenChange={close}>
      <Base.Portal>
        <Base.Backdrop className={styles.backdrop} />
        <Base.Popup
          ref={focusField}
          onKeyDown={confirmByKey}
          finalFocus={() => (from instanceof HTMLElement && from !== document.body && from.isConnected ? from : true)}
          className={classes(styles.dialog, wide && styles.wide, bare && styles.bare)}
        >
          <Base.Title className={bare ? 'unseen' : styles.title}>{title}</Base.Title>
          {content(close)}
          {!bare && <IconButton className={styles.close} icon={X} label={t('common.close')} onClick={close} />}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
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
