import { Command } from 'cmdk'
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react'
import styles from './popup.module.css'

export interface PickerItem {
  id: string
  content: ReactNode
  pick: () => unknown
}

interface PickerProps {
  label: string
  search: string
  onSearch: (search: string) => void
  /** Undefined while they load. */
  items?: PickerItem[]
  /** The items are those of an earlier search. Enter waits for the new ones. */
  loading?: boolean
  /** Shown when there are no items. */
  nothing: string
  /** Controls between the field and the items. Enter picks from there too. */
  children?: ReactNode
}

/** A search field over a list that the caller filters. */
export function Picker({ label, search, onSearch, items, loading, nothing, children }: PickerProps) {
  // cmdk loses its selection when results arrive after the keystroke, so it is kept here.
  const [chosen, choose] = useState('')
  const selected = items?.find(({ id }) => id === chosen) ?? items?.[0]
  const empty = items?.length === 0
  const [entered, setEntered] = useState(false)
  useEffect(() => {
    if (!entered || loading) return
    setEntered(false)
    selected?.pick()
  })
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !loading) return
    event.preventDefault()
    setEntered(true)
  }
  return (
    <Command
      label={label}
      shouldFilter={false}
      vimBindings={false}
      loop
      onKeyDown={onKeyDown}
      value={selected?.id ?? ''}
      onValueChange={choose}
    >
      <Command.Input
        className={styles.search}
        placeholder={label}
        value={search}
        onValueChange={(text) => {
          choose('')
          onSearch(text)
        }}
      />
      {children}
      <Command.List className={styles.results} label={label} hidden={empty}>
        {items?.map(({ id, content, pick }) => (
          <Command.Item key={id} className={styles.item} value={id} onSelect={pick}>
            {content}
          </Command.Item>
        ))}
      </Command.List>
      {empty && !loading && <p className={styles.nothing}>{nothing}</p>}
    </Command>
  )
}
