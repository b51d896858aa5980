import type { ComponentProps } from 'react'
import { classes } from '@/lib/classes'
import styles from './Checkbox.module.css'

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  checked: boolean
  onChange?: () => void
}

export function Checkbox({ label, className, onChange, ...props }: CheckboxProps) {
  return (
    <input
      type="checkbox"
      aria-label={label}
      className={classes(styles.checkbox, className)}
      onChange={onChange}
      disabled={!onChange}
      {...props}
    />
  )
}

/** A checkbox with its label beside it. */
export function LabelledCheckbox(props: CheckboxProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is an input
    <label className={styles.labelled}>
      <Checkbox {...props} />
      {props.label}
    </label>
  )
}
