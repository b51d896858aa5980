import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { classes } from '@/lib/classes'
import { whenClosing } from '@/lib/closing'
import styles from './Composer.module.css'
import { focusAtEnd, GrowingText } from './TextField'

interface ComposerProps {
  label: string
  className?: string
  /** Reports whether it could. If not, the text comes back. */
  add: (text: string) => Promise<boolean>
  /** `byKey` tells that focus has nowhere to go. */
  close: (byKey: boolean) => void
}

/** Adds one item after another. Enter adds, Escape gives up, and leaving adds what was typed. */
export function Composer({ label, className, add, close }: ComposerProps) {
  const [text, showText] = useState('')
  const typed = useRef('')
  function setText(next: string) {
    typed.current = next
    showText(next)
  }

  async function submit() {
    const submitted = typed.current
    if (!submitted.trim()) return true
    setText('')
    const added = await add(submitted)
    if (!added) setText(submitted + typed.current)
    return added
  }
  useEffect(() => whenClosing(submit))

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    event.preventDefault()
    if (event.key === 'Enter') return void submit()
    setText('')
    close(true)
  }

  async function onBlur() {
    // Switching to another window is not leaving the field.
    if (document.hasFocus() && (await submit())) close(false)
  }

  return (
    <GrowingText
      ref={focusAtEnd}
      className={classes(styles.composer, className)}
      label={label}
      value={text}
      onChange={setText}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  )
}
