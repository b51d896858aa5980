import { CircleAlert, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { queryClient } from '@/api/client'
import { explain } from '@/api/error'
import { classes } from '@/lib/classes'
import { useTranslation } from '@/locales'
import { Button } from './Button'
import styles from './Page.module.css'

/** A strip across the page, for its title, tools or buttons. */
export function Bar({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={classes(styles.bar, className)} data-bar>
      {children}
    </div>
  )
}

interface NoticeProps {
  icon: LucideIcon
  title: string
  /** 'h1' where it stands for the whole page. */
  heading?: 'h1' | 'h2'
  text?: string
  children?: ReactNode
}

/** Fills the space where there is nothing to show, and says why. */
export function Notice({ icon: Icon, title, heading: Heading = 'h2', text, children }: NoticeProps) {
  return (
    <div className={styles.notice}>
      <Icon size={26} strokeWidth={1.5} />
      <Heading>{title}</Heading>
      {text && <p>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  )
}

/** Stands in for data that has not arrived. Most loads are over before it shows. */
export function Pending({ error }: { error?: unknown }) {
  const { t } = useTranslation()
  if (!error) return <div className={styles.loading}>{t('common.loading')}</div>
  return (
    <Notice icon={CircleAlert} title={t('errors.loading')} text={explain(error)}>
      <Button onClick={() => queryClient.invalidateQueries()}>{t('common.retry')}</Button>
    </Notice>
  )
}

/** What lies beneath the bars: panes side by side. */
export function Panes({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={classes(styles.panes, className)}>{children}</div>
}

/** A page's first bar. In a narrow window, the controls at its `end` move to a second line together. */
export function Header({ children, end }: { children: ReactNode; end: ReactNode }) {
  return (
    <Bar className={styles.header}>
      {children}
      <div className={styles.headerEnd}>{end}</div>
    </Bar>
  )
}
