import i18next from 'i18next'
import { type FormEvent, useState } from 'react'
import { explain } from '@/api/error'
import { Button } from './Button'
import { DialogBody, DialogButtons, showDialog } from './Dialog'
import { Problem, TextField } from './TextField'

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
  /** If it fails, the dialog stays, with the text and the reason. */
  submit: (text: string) => Promise<unknown>
}

export function askForText(question: TextQuestion) {
  showDialog({ title: question.title, content: (close) => <TextForm {...question} close={close} /> })
}

function TextForm({ label, action, initial = '', hint, submit, close }: TextQuestion & { close: () => void }) {
  const [text, setText] = useState(initial)
  const [problem, setProblem] = useState('')
  const [busy, setBusy] = useState(false)
  function onSubmit(event: FormEvent) {
    event.preventDefault()
    if (busy) return
    setBusy(true)
    submit(text).then(close, (error) => {
      setProblem(explain(error))
      setBusy(false)
    })
  }
  return (
    <form onSubmit={onSubmit}>
      <DialogBody>
        <TextField label={label} value={text} onChange={setText} onFocus={(event) => event.target.select()} />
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
