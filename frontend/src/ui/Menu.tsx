import { type ComponentProps, type SyntheticEvent, useRef, useState } from 'react'
import { deferred } from '@/lib/deferred'
import { isTextField } from '@/lib/keyboard'
import type { MenuProps } from './BaseMenu'
import { IconButton } from './Button'

export type { MenuEntry, MenuItem } from './BaseMenu'

export const Menu = deferred(
  async () => (await import('./BaseMenu')).Menu,
  ({ trigger }) => trigger,
)

/** Lets a right click, or the keyboard's menu key, open a row's own menu. */
export function useRowMenu() {
  const [open, onOpenChange] = useState(false)
  function onContextMenu(event: SyntheticEvent) {
    if (isTextField(event.target)) return // It has the system's own menu, with Paste.
    event.preventDefault()
    event.stopPropagation()
    onOpenChange(true)
  }
  return { state: { open, onOpenChange }, row: { onContextMenu } }
}

interface RowMenuProps extends Required<Pick<MenuProps, 'entries' | 'finalFocus'>> {
  open: boolean
  onOpenChange: (open: boolean) => void
  button: Omit<ComponentProps<typeof IconButton>, 'icon'>
}

/** Every row has one, so it is drawn with two elements, where the usual icon has four. */
const Dots = ({ size }: { size: number }) => (
  <svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
    <path d="M5 12h0m7 0h0m7 0h0" stroke="currentColor" strokeWidth={4} strokeLinecap="round" />
  </svg>
)

/** For the rows of a view. It is only a button until it opens, as a closed menu costs more to render than its row. */
export function RowMenu({ button, ...menu }: RowMenuProps) {
  const anchor = useRef<HTMLButtonElement>(null)
  // Once there it stays, as it gives the focus back only after it has closed.
  const [used, setUsed] = useState(false)
  if (menu.open && !used) setUsed(true)
  return (
    <>
      <IconButton
        {...button}
        ref={anchor}
        icon={Dots}
        aria-haspopup="menu"
        aria-expanded={menu.open}
        data-popup-open={menu.open || undefined}
        onClick={() => menu.onOpenChange(true)}
      />
      {used && <Menu {...menu} anchor={anchor} />}
    </>
  )
}

/** Opens a row's menu, just as the keyboard's own menu key would. */
export function openRowMenu() {
  document.activeElement?.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }))
}
