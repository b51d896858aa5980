import { ChevronDown } from 'lucide-react'
import { Button } from './Button'
import styles from './Button.module.css'
import { Dot } from './Chip'
import { Menu, type MenuItem } from './Menu'

export interface SelectProps<T> {
  label: string
  /** Shows the label too, where nothing else says what is being chosen. */
  named?: boolean
  value: T
  options: (Pick<MenuItem, 'label' | 'color' | 'icon'> & { value: T })[]
  onChange: (value: T) => void
}

const choicesOf = <T,>({ value, options, onChange }: SelectProps<T>): MenuItem[] =>
  options.map(({ value: own, ...item }) => ({ ...item, checked: own === value, run: () => onChange(own) }))

/** The same choice as a submenu. */
export const selectItem = <T,>(select: SelectProps<T>): MenuItem => ({
  label: select.label,
  value: select.options.find(({ value }) => value === select.value)?.label,
  submenu: choicesOf(select),
})

/** A button that shows the current choice, and opens a menu of them all. */
export function Select<T extends string>({ label, named, value, options, onChange }: SelectProps<T>) {
  const chosen = options.find((option) => option.value === value)
  return (
    <Menu
      entries={() => choicesOf({ label, value, options, onChange })}
      trigger={
        <Button className={styles.select} aria-label={`${label}: ${chosen?.label ?? ''}`}>
          {named && <span className="soft">{label}</span>}
          {chosen?.color && <Dot color={chosen.color} />}
          <span className="clip">{chosen?.label}</span>
          <ChevronDown className="soft" size={13} />
        </Button>
      }
    />
  )
}
