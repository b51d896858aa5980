import { Dialog as Base } from '@base-ui/react/dialog'
import { X } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { classes } from '@/lib/classes'
import { CONFIRM_KEY, pressed } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { IconButton } from './Button'
import styles from './Dialog.module.css'
import { focusAtEnd } from './TextField'

export interface DialogProps {
  /** What had the focus before. */
  from: Element | null
  title: string
  wide?: boolean
  /** Only a screen reader gets the title, and Escape closes it. */
  bare?: boolean
  content: (close: () => void) => ReactNode
  close: () => void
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

export function Dialog({ from, title, wide, bare, content, close }: DialogProps) {
  const { t } = useTranslation()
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
