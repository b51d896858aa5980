import i18next from 'i18next'
import { type FormEvent, type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { explain } from '@/api/error'
import { Button } from './Button'
import composer from './Composer.module.css'
import { DialogBody, DialogButtons, showDialog } from './Dialog'
import { focusAtEnd, GrowingText, Problem, TextField } from './TextField'

/** Asks before something that can't be undone. Cancel has the focus. */
export function confirmDanger(question: { title: string; text: string; action: string; run: () => unknown }) {
  showDialog({
    title: question.title,
    content: (close) => (
      <>
        <DialogBody>
          <p className="soft">{question.text}</p>
        </DialogBody>
        <DialogButtons>
          <Button onClick={close}>{i18next.t('common.cancel')}</Button>
          <Button
            look="danger"
            onClick={() => {
              close()
              question.run()
            }}
          >
            {question.action}
          </Button>
        </DialogButtons>
      </>
    ),
  })
}

interface TextQuestion {
  title: string
  label: string
  action: string
  initial?: string
  hint?: string
  /** Keeps the lines of a pasted text apart. */
  lines?: boolean
  submit: (text: string) => Promise<unknown>
}

export function askForText(question: TextQuestion) {
  showDialog({ title: question.title, content: (close) => <TextForm {...question} close={close} /> })
}

/** Runs a form once at a time. If that fails, the form stays, with the reason. */
export function useSubmit(submit: () => Promise<unknown>, done: () => void) {
  const [problem, setProblem] = useState('')
  const busy = useRef(false)
  function onSubmit(event: FormEvent) {
    event.preventDefault()
    if (busy.current) return
    busy.current = true
    setProblem('')
    submit()
      .then(done, (error) => setProblem(explain(error)))
      .finally(() => {
        busy.current = false
      })
  }
  return { form: { onSubmit, onChange: () => setProblem('') }, problem }
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter') return
  event.preventDefault()
  event.currentTarget.form?.requestSubmit()
}

type TextFormProps = Omit<TextQuestion, 'title'> & { close: () => void; children?: ReactNode }

export function TextForm({ label, action, initial = '', hint, lines, submit, close, children }: TextFormProps) {
  const [text, setText] = useState(initial)
  const { form, problem } = useSubmit(() => submit(text), close)
  return (
    <form {...form}>
      <DialogBody>
        {lines ? (
          <GrowingText
            ref={focusAtEnd}
            className={composer.composer}
            label={label}
            value={text}
            onChange={setText}
            onKeyDown={submitOnEnter}
          />
        ) : (
          <TextField label={label} value={text} onChange={setText} onFocus={(event) => event.target.select()} />
        )}
        {children}
        {hint && <p className="soft small">{hint}</p>}
        <Problem>{problem}</Problem>
      </DialogBody>
      <DialogButtons>
        <Button onClick={close}>{i18next.t('common.cancel')}</Button>
        <Button look="primary" type="submit">
          {action}
        </Button>
      </DialogButtons>
    </form>
  )
}
