import { Popover as Base } from '@base-ui/react/popover'
import { type ReactElement, type ReactNode, useState } from 'react'
import styles from './popup.module.css'
import { useClosingAtOnce } from './popupClosing'

type Content = (close: () => void) => ReactNode

interface PopoverProps {
  label: string
  trigger: ReactElement
  openAtFirst?: boolean
  onClose?: () => void
  children: Content
}

export function Popover({ label, trigger, openAtFirst = false, onClose, children }: PopoverProps) {
  const [open, showOpen] = useState(openAtFirst)
  const state = useClosingAtOnce(open, setOpen)
  function setOpen(next: boolean) {
    showOpen(next)
    if (!next) onClose?.()
  }
  return (
    <Base.Root {...state}>
      <Base.Trigger render={trigger} />
      <Surface label={label}>{children(() => setOpen(false))}</Surface>
    </Base.Root>
  )
}

export function PopoverAt(props: { label: string; anchor: HTMLElement; close: () => void; children: Content }) {
  const { label, anchor, close, children } = props
  return (
    <Base.Root open onOpenChange={close}>
      <Surface label={label} anchor={anchor}>
        {children(close)}
      </Surface>
    </Base.Root>
  )
}

/** At once: Base UI would wait a frame, by when a quick typist's first letter has run a shortcut. */
function takeFocus(popup: HTMLElement | null) {
  // A calendar with no field above it starts on its day, and not on the month's arrow.
  const day = !popup?.querySelector('input') && popup?.querySelector<HTMLElement>('[data-cursor=true]')
  const first =
    day || popup?.querySelector<HTMLElement>(':is(input, button):enabled:not([type=radio]:not(:checked))') || popup
  first?.focus({ preventScroll: true })
}

function Surface({ label, anchor, children }: { label: string; anchor?: HTMLElement; children: ReactNode }) {
  return (
    <Base.Portal>
      <Base.Positioner className={styles.positioner} anchor={anchor} align="start" sideOffset={4} collisionPadding={8}>
        <Base.Popup
          ref={takeFocus}
          initialFocus={false}
          className={styles.surface}
          aria-label={label}
          finalFocus={anchor && { current: anchor }}
        >
          {children}
        </Base.Popup>
      </Base.Positioner>
    </Base.Portal>
  )
}
