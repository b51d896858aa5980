import { useId } from 'react'
import styles from './Segmented.module.css'

interface SegmentedProps<T> {
  label: string
  value: T
  options: readonly (readonly [value: T, name: string])[]
  onChange: (value: T) => void
}

/** A few exclusive choices. They are real radio buttons, so the arrow keys work. */
export function Segmented<T>({ label, value, options, onChange }: SegmentedProps<T>) {
  const group = useId()
  return (
    <div role="radiogroup" aria-label={label} className={styles.group}>
      {options.map(([option, name]) => (
        <label key={name} className={styles.option}>
          <input
            className="covering"
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {name}
        </label>
      ))}
    </div>
  )
}
