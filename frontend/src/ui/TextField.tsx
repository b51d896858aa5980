import type { ComponentProps } from 'react'
import { classes } from '@/lib/classes'
import styles from './TextField.module.css'

type FieldProps<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'onChange'> & {
  label: string
  value: string
  onChange: (text: string) => void
}

export function TextField({ label, onChange, className, ...props }: FieldProps<'input'>) {
  return (
    <input
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      className={classes(styles.field, className)}
      onChange={(event) => onChange(event.target.value)}
      {...props}
    />
  )
}

/** A text area as tall as its text. An unseen copy sets the height, as WebKit lacks `field-sizing`. */
export function GrowingText({ label, onChange, className, ...props }: FieldProps<'textarea'>) {
  return (
    <div className={classes(styles.growing, className)} data-text={props.value}>
      <textarea
        aria-label={label}
        placeholder={label}
        rows={1}
        onChange={(event) => onChange(event.target.value)}
        {...props}
      />
    </div>
  )
}

export function Problem({ children }: { children: string }) {
  if (!children) return null
  return (
    <p role="alert" className={styles.problem}>
      {children}
    </p>
  )
}

/** A ref that focuses a field when it appears, with the caret after its text. */
export function focusAtEnd(field: HTMLInputElement | HTMLTextAreaElement | null) {
  field?.setSelectionRange(field.value.length, field.value.length)
  field?.focus()
}
