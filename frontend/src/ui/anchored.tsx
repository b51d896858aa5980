import { Fragment, type ReactNode } from 'react'
import { create } from 'zustand'
import { Menu, type MenuEntry } from './Menu'
import { PopoverAt } from './Popover'

// One popup serves all the cells of a table, where one for each would slow scrolling.
const usePopup = create<{ id: number; popup?: ReactNode }>(() => ({ id: 0 }))

function show(render: (close: () => void) => ReactNode) {
  const id = usePopup.getState().id + 1
  // An editor closes once it has saved, and by then another may be open.
  const close = () => usePopup.setState((now) => (now.id === id ? { popup: undefined } : now))
  usePopup.setState({ id, popup: <Fragment key={id}>{render(close)}</Fragment> })
}

export const showMenuAt = (anchor: HTMLElement, entries: MenuEntry[]) =>
  show((close) => (
    <Menu open onOpenChange={close} anchor={anchor} entries={() => entries} finalFocus={{ current: anchor }} />
  ))

export const showPopoverAt = (anchor: HTMLElement, label: string, content: (close: () => void) => ReactNode) =>
  show((close) => (
    <PopoverAt label={label} anchor={anchor} close={close}>
      {content}
    </PopoverAt>
  ))

export const AnchoredPopups = () => usePopup((state) => state.popup)
