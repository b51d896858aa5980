import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ComponentType } from 'react'
import { classes } from '@/lib/classes'
import { keyLabel } from '@/lib/keyboard'
import styles from './Button.module.css'

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet'
  icon?: LucideIcon
}

export function Button({ look = 'plain', icon: Icon, className, children, ...props }: ButtonProps) {
  return (
    <button type="button" data-look={look} className={classes(styles.button, styles[look], className)} {...props}>
      {Icon && <Icon size={14} />}
      {children}
    </button>
  )
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: ComponentType<{ size: number }>
  label: string
  keys?: string
}

export function IconButton({ icon: Icon, label, keys, className, ...props }: IconButtonProps) {
  // A tooltip would cover the menu that the button opens.
  const title = props['aria-haspopup'] ? undefined : keys ? `${label} (${keyLabel(keys)})` : label
  return (
    <button type="button" aria-label={label} title={title} className={classes(styles.icon, className)} {...props}>
      <Icon size={15} />
    </button>
  )
}
