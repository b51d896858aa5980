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

export const choicesOf = <T,>({ value, options, onChange }: SelectProps<T>): MenuItem[] =>
  options.map((option) => ({ ...option, checked: option.value === value, run: () => onChange(option.value) }))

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
