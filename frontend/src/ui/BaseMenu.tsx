import { Menu as Base } from '@base-ui/react/menu'
import i18next from 'i18next'
import { Check, ChevronRight, type LucideIcon } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useState } from 'react'
import { keyLabel } from '@/lib/keyboard'
import { Dot } from './Chip'
import styles from './popup.module.css'
import { afterClosing, useClosingAtOnce } from './popupClosing'

export interface MenuItem {
  label: string
  icon?: LucideIcon
  color?: string
  keys?: string
  /** What is chosen in its submenu. */
  value?: string
  checked?: boolean
  disabled?: boolean
  run?: () => unknown
  submenu?: MenuEntry[]
}

export type MenuEntry = MenuItem | 'separator' | false | undefined

export interface MenuProps {
  trigger?: ReactElement
  anchor?: Base.Positioner.Props['anchor']
  /** Called when the menu opens, so that a closed one costs nothing. */
  entries: () => MenuEntry[]
  align?: 'start' | 'end'
  finalFocus?: Base.Popup.Props['finalFocus']
  open?: boolean
  onOpenChange?: (open: boolean) => void
}

/** At once, as a popover does. */
const takeFocus = (menu: HTMLElement | null) => menu?.focus({ preventScroll: true })

export function Menu({ trigger, anchor, entries, align = 'start', finalFocus, ...given }: MenuProps) {
  const [ownOpen, setOwnOpen] = useState(false)
  const { open = ownOpen, onOpenChange = setOwnOpen } = given
  const state = useClosingAtOnce(open, onOpenChange)

  // A shortcut such as Ctrl+K is meant for what lies beneath, and what is typed next must not pick from the menu.
  function passOnShortcut({ nativeEvent: event }: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.length > 1) return // AltGr is Ctrl and Alt.
    event.preventDefault()
    afterClosing(() => document.activeElement?.dispatchEvent(new window.KeyboardEvent('keydown', event)))
    onOpenChange(false)
  }

  return (
    <Base.Root {...state}>
      {trigger && <Base.Trigger render={trigger} />}
      {/* A menu lies outside the page's landmarks, and so is one of its own. */}
      <Base.Portal render={<section aria-label={i18next.t('common.menu')} />}>
        <Base.Positioner
          className={styles.positioner}
          anchor={anchor}
          align={align}
          sideOffset={4}
          collisionPadding={8}
        >
          <Base.Popup ref={takeFocus} className={styles.menu} finalFocus={finalFocus} onKeyDownCapture={passOnShortcut}>
            <Entries entries={entries} />
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  )
}

function Entries({ entries }: { entries: () => MenuEntry[] }) {
  // They are fixed while the menu is open, so that none moves under the pointer.
  const [shown] = useState(() => entries().flatMap((entry, key) => (entry ? [{ entry, key }] : [])))
  return shown.map(({ entry, key }) =>
    entry === 'separator' ? <Base.Separator key={key} className={styles.separator} /> : <Item key={key} item={entry} />,
  )
}

function Item({ item }: { item: MenuItem }) {
  const { label, icon: Icon, color, keys, value, checked, disabled, run, submenu } = item
  const content = (
    <>
      {(Icon || color) && (
        <span className={styles.glyph}>{Icon ? <Icon size={14} /> : color && <Dot color={color} />}</span>
      )}
      <span className="clip">{label}</span>
      <span className={styles.trailing} aria-hidden>
        {value && <span className={styles.value}>{value}</span>}
        {keys && <kbd>{keyLabel(keys)}</kbd>}
        {checked && <Check size={14} />}
        {submenu && <ChevronRight size={14} />}
      </span>
    </>
  )
  const shared = { className: styles.item, disabled, label, children: content }
  if (submenu) {
    return (
      <Base.SubmenuRoot>
        <Base.SubmenuTrigger {...shared} />
        <Base.Portal>
          <Base.Positioner className={styles.positioner} alignOffset={-5} sideOffset={2} collisionPadding={8}>
            <Base.Popup className={styles.menu}>
              <Entries entries={() => submenu} />
            </Base.Popup>
          </Base.Positioner>
        </Base.Portal>
      </Base.SubmenuRoot>
    )
  }
  const onClick = () => run && afterClosing(run)
  if (checked === undefined) return <Base.Item {...shared} onClick={onClick} />
  return <Base.CheckboxItem {...shared} checked={checked} closeOnClick onClick={onClick} />
}
