import { addDays } from 'date-fns'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { write } from '@/api/client'
import { explain } from '@/api/error'
import type { Card } from '@/api/types'
import { toDate, toDay, useToday } from '@/lib/days'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Problem, TextField } from '@/ui/TextField'
import { estimateWording } from './estimate'
import styles from './Fields.module.css'

interface EditorProps {
  card: Card
  close: () => void
}

export function DateEditor({ card, field, close }: EditorProps & { field: 'start' | 'due' }) {
  const { t } = useTranslation()
  const today = useToday()
  return (
    <ValueEditor card={card} field={field} close={close} initial={card[field]} example={t('dates.format')}>
      {(save) => (
        <>
          <Calendar value={card[field]} onPick={save} />
          <div className={styles.shortcuts}>
            <Button look="quiet" onClick={() => save(today)}>
              {t('dates.today')}
            </Button>
            <Button look="quiet" onClick={() => save(toDay(addDays(toDate(today), 1)))}>
              {t('dates.tomorrow')}
            </Button>
            <Button look="quiet" disabled={!card[field]} onClick={() => save('')}>
              {t('common.clear')}
            </Button>
          </div>
        </>
      )}
    </ValueEditor>
  )
}

export function EstimateEditor({ card, close }: EditorProps) {
  const { t } = useTranslation()
  return (
    <ValueEditor
      card={card}
      field="estimate"
      close={close}
      initial={estimateWording(card.estimate)}
      example={t('estimate.example')}
    >
      {() => <p className="soft small">{t('estimate.hint')}</p>}
    </ValueEditor>
  )
}

interface ValueEditorProps extends EditorProps {
  field: 'start' | 'due' | 'estimate'
  initial: string
  example: string
  children: (save: (value: string) => void) => ReactNode
}

/** Go reads what is typed. If it refuses, the text stays, with the reason. */
function ValueEditor({ card, field, initial, example, close, children }: ValueEditorProps) {
  const { t } = useTranslation()
  const [text, setText] = useState(initial)
  const [problem, setProblem] = useState('')
  function save(value: string) {
    setText(value)
    write('EditTask', { number: card.number, fields: { [field]: value }, move: {} }).then(close, (error) =>
      setProblem(explain(error)),
    )
  }
  return (
    <div className={styles.editor}>
      <TextField
        label={t(`task.${field}`)}
        placeholder={example}
        value={text}
        onChange={setText}
        onFocus={(event) => event.target.select()}
        onKeyDown={(event) => event.key === 'Enter' && save(text)}
      />
      <Problem>{problem}</Problem>
      {children(save)}
    </div>
  )
}
