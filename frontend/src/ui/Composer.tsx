import { type KeyboardEvent, useEffect, useRef } from 'react'
import { create } from 'zustand'
import { classes } from '@/lib/classes'
import { whenClosing } from '@/lib/closing'
import { linesOf } from '@/lib/names'
import { pressEnded } from '@/lib/press'
import styles from './Composer.module.css'
import { focusAtEnd, GrowingText } from './TextField'

interface ComposerProps {
  /** Names what it adds to. Text that was not added is there again when a composer with this id next opens. */
  id: string
  label: string
  className?: string
  /** Adds an item for each line. It resolves to the lines that it could not add, which come back. */
  add: (lines: string[]) => Promise<string[]>
  /** `byKey` tells that focus has nowhere to go. */
  close: (byKey: boolean) => void
}

// They outlive their fields, as a refusal can come after a field has closed.
const useTexts = create<Record<string, string | undefined>>(() => ({}))
const textOf = (id: string) => useTexts.getState()[id] ?? ''

// The window stays open for one whose field has closed. An open field saves its own.
const open = new Set<string>()
whenClosing(async () => Object.keys(useTexts.getState()).every((id) => open.has(id) || !textOf(id).trim()))

/** Adds one item after another. Enter adds, Escape gives up, and leaving adds what was typed. */
export function Composer({ id, label, className, add, close }: ComposerProps) {
  const text = useTexts((texts) => texts[id] ?? '')
  const setText = (next: string) => useTexts.setState({ [id]: next })
  const returned = useRef('')

  /** Each comes back on a line of its own: after those that came back before it, and before what is being typed. */
  function giveBack(lines: string[]) {
    const earlier = textOf(id).startsWith(returned.current) ? returned.current : ''
    returned.current = `${earlier}${lines.join('\n')}\n`
    setText(returned.current + textOf(id).slice(earlier.length))
  }

  async function submit() {
    const lines = linesOf(textOf(id))
    if (lines.length === 0) return true
    setText('')
    const refused = await add(lines)
    if (refused.length > 0) giveBack(refused)
    return refused.length === 0
  }
  useEffect(() => whenClosing(submit))
  useEffect(() => {
    open.add(id)
    return () => void open.delete(id)
  }, [id])

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    event.preventDefault()
    if (event.key === 'Enter') return void submit()
    setText('')
    close(true)
  }

  async function onBlur() {
    if (!document.hasFocus()) return // Switching to another window is not leaving the field.
    await pressEnded()
    if (await submit()) close(false)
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
