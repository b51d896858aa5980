import { type KeyboardEvent, useEffect, useId, useState } from 'react'
import { classes } from '@/lib/classes'
import { inLanguage, useTranslation } from '@/locales'
import popup from '@/ui/popup.module.css'
import { TextField } from '@/ui/TextField'
import { changeSettings, useView } from '@/state/currentView'
import { finishTyping, followTypedNames, forgetTyping, typeFilter, useFilterField } from '@/state/filterField'
import { enterView } from '@/state/focus'
import styles from './FilterBar.module.css'

const NONE = -1

/** Takes the filter language, and completes its keys and values. */
export function FilterField() {
  const { t } = useTranslation()
  const { text, mistake, completed } = useFilterField()
  const [active, setActive] = useState(NONE)
  const id = useId()
  const completions = completed?.completions ?? []
  useEffect(() => forgetTyping, [])
  useEffect(followTypedNames, [])

  function type(next: string) {
    setActive(NONE)
    typeFilter(next)
  }

  /** A quick Tab finds the completions of an earlier text, of which one may still fit. */
  function completeEarly() {
    if (!completed || !text.startsWith(completed.text)) return false
    const typed = text.toLowerCase()
    const fitting = completions.find((one) => one.text.length > text.length && one.text.toLowerCase().startsWith(typed))
    if (fitting) type(fitting.text)
    return fitting !== undefined
  }

  /** Enter takes only a completion that the user went to, as the typed word may be what they are looking for. */
  function complete({ key, shiftKey }: KeyboardEvent) {
    if (completed?.text !== text) return key === 'Tab' && !shiftKey && completeEarly()
    if (completions.length === 0) return false
    const chosen = completions[key === 'Tab' ? Math.max(active, 0) : active]
    if (key === 'ArrowDown') setActive((active + 1) % completions.length)
    else if (key === 'ArrowUp') setActive((active > 0 ? active : completions.length) - 1)
    else if (chosen && (key === 'Enter' || (key === 'Tab' && !shiftKey))) type(chosen.text)
    else return false
    return true
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, currentTarget } = event
    if (complete(event)) return event.preventDefault()
    if (key === 'Backspace' && text === '' && !event.repeat)
      changeSettings({ filter: useView.getState().settings.filter.slice(0, -1) })
    if (key === 'Enter') finishTyping()
    if (key === 'Escape' && text !== '') forgetTyping()
    else if (key === 'Escape' || key === 'ArrowDown') {
      event.preventDefault()
      currentTarget.blur()
      enterView()
    }
  }

  return (
    <div className={styles.field}>
      <TextField
        data-filter-field
        label={t('filter.type')}
        placeholder={t('filter.placeholder')}
        spellCheck={false}
        value={text}
        aria-invalid={mistake !== undefined}
        aria-describedby={mistake && `${id}-mistake`}
        aria-autocomplete="list"
        aria-controls={completions.length > 0 ? id : undefined}
        aria-activedescendant={completions[active] && `${id}-${active}`}
        onChange={type}
        onKeyDown={onKeyDown}
        onBlur={() => document.hasFocus() && finishTyping()}
      />
      {completions.length > 0 && (
        <div
          id={id}
          role="listbox"
          aria-label={t('filter.completions')}
          className={classes(popup.menu, styles.completions)}
        >
          {completions.map((completion, index) => (
            <div
              key={completion.text}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              className={popup.item}
              data-selected={index === active}
              onMouseDown={(event) => {
                event.preventDefault() // The field keeps the focus.
                type(completion.text)
              }}
            >
              <span className="clip">{completion.label}</span>
              {index === Math.max(active, 0) && (
                <kbd className={popup.trailing} aria-hidden>
                  Tab
                </kbd>
              )}
            </div>
          ))}
        </div>
      )}
      {mistake && (
        <p id={`${id}-mistake`} role="alert" className={styles.mistake}>
          {inLanguage(mistake.message)}
        </p>
      )}
    </div>
  )
}
