import { Popover as Base } from '@base-ui/react/popover'
import { type ReactElement, type ReactNode, useRef, useState } from 'react'
import styles from './popup.module.css'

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
  function setOpen(next: boolean) {
    showOpen(next)
    if (!next) onClose?.()
  }
  return (
    <Base.Root open={open} onOpenChange={setOpen}>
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

function Surface({ label, anchor, children }: { label: string; anchor?: HTMLElement; children: ReactNode }) {
  const popup = useRef<HTMLDivElement>(null)
  // A calendar with no field above it starts on its day, and not on the month's arrow.
  const initialFocus = () =>
    popup.current?.querySelector('input')
      ? true
      : (popup.current?.querySelector<HTMLElement>('[data-cursor=true]') ?? true)
  return (
    <Base.Portal>
      <Base.Positioner className={styles.positioner} anchor={anchor} align="start" sideOffset={4} collisionPadding={8}>
        <Base.Popup
          ref={popup}
          initialFocus={initialFocus}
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
