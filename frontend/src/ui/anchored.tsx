import type { ReactNode } from 'react'
import { create } from 'zustand'
import { Menu, type MenuEntry } from './Menu'
import { PopoverAt } from './Popover'

// One popup serves all the cells of a table, where one for each would slow scrolling.
const usePopup = create<{ popup?: ReactNode }>(() => ({}))
const close = () => usePopup.setState({ popup: undefined })
let shown = 0

export function showMenuAt(anchor: HTMLElement, entries: MenuEntry[]) {
  const popup = (
    <Menu
      key={++shown}
      open
      onOpenChange={close}
      anchor={anchor}
      entries={() => entries}
      finalFocus={{ current: anchor }}
    />
  )
  usePopup.setState({ popup })
}

export function showPopoverAt(anchor: HTMLElement, label: string, content: (close: () => void) => ReactNode) {
  const popup = (
    <PopoverAt key={++shown} label={label} anchor={anchor} close={close}>
      {content}
    </PopoverAt>
  )
  usePopup.setState({ popup })
}

export const AnchoredPopups = () => usePopup((state) => state.popup)
