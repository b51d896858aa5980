import { CircleAlert, X } from 'lucide-react'
import { useEffect, useState } from 'react'
import { createPortal } from 'react-dom'
import { create } from 'zustand'
import { explain } from '@/api/error'
import { useTranslation } from '@/locales'
import { IconButton } from './Button'
import styles from './toast.module.css'

const NOTICE_MS = 6000
const PROBLEM_MS = 12_000

export interface Toast {
  message: string
  problem?: boolean
  actions?: { label: string; run: () => unknown }[]
}

// One at a time: the newest action is the one that matters, and Ctrl+Z reaches the others.
const useToast = create<{ toast?: Toast; id: number }>(() => ({ id: 0 }))

export const showToast = (toast: Toast) => useToast.setState(({ id }) => ({ toast, id: id + 1 }))
export const showProblem = (error: unknown) => showToast({ message: explain(error), problem: true })
export const dismissToast = () => useToast.setState({ toast: undefined })

export function Toasts() {
  const { toast, id } = useToast()
  return createPortal(
    // An open dialog hides all the rest from screen readers, except what is marked aria-live.
    <div className={styles.region} role="status" aria-live="polite">
      {toast && <ShownToast key={id} {...toast} />}
    </div>,
    document.body,
  )
}

function ShownToast({ message, problem, actions = [] }: Toast) {
  const { t } = useTranslation()
  const [held, setHeld] = useState(false)
  useEffect(() => {
    if (held) return
    const timer = setTimeout(dismissToast, problem ? PROBLEM_MS : NOTICE_MS)
    return () => clearTimeout(timer)
  }, [held, problem])
  const hold = () => setHeld(true)
  const release = () => setHeld(false)
  return (
    <fieldset
      className={styles.toast}
      data-message
      onPointerEnter={hold}
      onPointerLeave={release}
      onFocus={hold}
      onBlur={release}
    >
      {problem && <CircleAlert size={15} />}
      <span className={styles.message}>{message}</span>
      {actions.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          className={styles.action}
          onClick={() => {
            dismissToast()
            run()
          }}
        >
          {label}
        </button>
      ))}
      <IconButton className={styles.dismiss} icon={X} label={t('common.dismiss')} onClick={dismissToast} />
    </fieldset>
  )
}
