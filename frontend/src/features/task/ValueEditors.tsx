import { type FocusEvent, type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { write } from '@/api/client'
import { explain } from '@/api/error'
import { addToDay, type Day, useToday } from '@/lib/days'
import { formatEstimate } from '@/lib/estimate'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Problem, TextField } from '@/ui/TextField'
import { showProblem } from '@/ui/toast'
import { offerToPushDependents } from '@/features/schedule/changeDates'
import { announce } from '@/features/undo/mutate'
import styles from './editors.module.css'

interface DateEditorProps {
  numbers: number[]
  field: 'start' | 'due'
  value: Day
  close: () => void
}

export function DateEditor({ numbers, field, value, close }: DateEditorProps) {
  const { t } = useTranslation()
  const today = useToday()
  async function store(day: string) {
    const { step } = await (field === 'due'
      ? write('SetDue', { numbers, due: day })
      : write('EditTasks', { numbers, fields: { start: day }, move: {} }))
    close()
    offerToPushDependents(step, numbers, numbers.length === 1)
  }
  return (
    <ValueEditor label={t(`task.${field}`)} store={store} initial={value} example={t('dates.format')}>
      {(save) => (
        <>
          <Calendar value={value} onPick={save} />
          <div className={styles.shortcuts}>
            <Button look="quiet" onClick={() => save(today)}>
              {t('dates.today')}
            </Button>
            <Button look="quiet" onClick={() => save(addToDay(today, 1))}>
              {t('dates.tomorrow')}
            </Button>
            <Button look="quiet" disabled={!value && numbers.length === 1} onClick={() => save('')}>
              {t('common.clear')}
            </Button>
          </div>
        </>
      )}
    </ValueEditor>
  )
}

export function EstimateEditor({
  numbers,
  minutes = 0,
  close,
}: {
  numbers: number[]
  minutes?: number
  close: () => void
}) {
  const { t } = useTranslation()
  async function store(estimate: string) {
    const { step } = await write('EditTasks', { numbers, fields: { estimate }, move: {} })
    close()
    if (numbers.length > 1) announce(step)
  }
  return (
    <ValueEditor
      label={t('task.estimate')}
      store={store}
      initial={formatEstimate(minutes)}
      example={t('estimate.example')}
    >
      {() => <p className="soft small">{t('estimate.hint')}</p>}
    </ValueEditor>
  )
}

interface ValueEditorProps {
  label: string
  store: (value: string) => Promise<unknown>
  initial: string
  example: string
  children?: (save: (value: string) => void) => ReactNode
}

/** Go reads what is typed. If it refuses, the text stays, with the reason. */
export function ValueEditor({ label, store, initial, example, children }: ValueEditorProps) {
  const [text, setText] = useState(initial)
  const [problem, setProblem] = useState('')
  function save(value: string) {
    setText(value)
    store(value).catch((error) => setProblem(explain(error)))
  }
  // The last text that Enter saved or Escape gave up. Any other is saved on leaving.
  const settled = useRef(initial)
  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'Enter' || key === 'Escape') settled.current = text
    if (key === 'Enter') save(text)
  }
  function onBlur({ currentTarget, relatedTarget }: FocusEvent) {
    const leaving = document.hasFocus() && !currentTarget.closest('[role=dialog]')?.contains(relatedTarget)
    if (leaving && text !== settled.current) store(text).catch(showProblem)
  }
  return (
    <div className={styles.editor}>
      <TextField
        label={label}
        placeholder={example}
        value={text}
        onChange={setText}
        onFocus={(event) => event.target.select()}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      <Problem>{problem}</Problem>
      {children?.(save)}
    </div>
  )
}
