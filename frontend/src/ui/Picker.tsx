import { Command } from 'cmdk'
import type { ReactNode } from 'react'
import styles from './popup.module.css'

interface PickerProps {
  label: string
  search: string
  onSearch: (search: string) => void
  /** Shown in place of the items when there are none. */
  nothing?: string | false
  children: ReactNode
}

/** A search field over a list that the caller filters. */
export function Picker({ label, search, onSearch, nothing, children }: PickerProps) {
  return (
    <Command label={label} shouldFilter={false} vimBindings={false} loop>
      <Command.Input className={styles.search} placeholder={label} value={search} onValueChange={onSearch} />
      <Command.List className={styles.results} label={label} hidden={Boolean(nothing)}>
        {children}
      </Command.List>
      {nothing && <p className={styles.nothing}>{nothing}</p>}
    </Command>
  )
}

export function PickerItem({ id, onPick, children }: { id: string; onPick: () => void; children: ReactNode }) {
  return (
    <Command.Item className={styles.item} value={id} onSelect={onPick}>
      {children}
    </Command.Item>
  )
}
