import { ChevronDown } from 'lucide-react'
import { Button } from './Button'
import styles from './Button.module.css'
import { Dot } from './Chip'
import { Menu, type MenuItem } from './Menu'

interface SelectProps {
  label: string
  value: string
  options: (Pick<MenuItem, 'label' | 'color' | 'icon'> & { value: string })[]
  onChange: (value: string) => void
}

/** A button that shows the current choice, and opens a menu of them all. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const chosen = options.find((option) => option.value === value)
  return (
    <Menu
      entries={() =>
        options.map((option) => ({ ...option, checked: option === chosen, run: () => onChange(option.value) }))
      }
      trigger={
        <Button className={styles.select} aria-label={`${label}: ${chosen?.label ?? ''}`}>
          {chosen?.color && <Dot color={chosen.color} />}
          <span className="clip">{chosen?.label}</span>
          <ChevronDown className="soft" size={13} />
        </Button>
      }
    />
  )
}
