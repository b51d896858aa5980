import { useState } from 'react'
import { write } from '@/api/client'
import { useRepeat } from '@/api/queries'
import type { Card, Rule } from '@/api/types'
import { useTranslation } from '@/locales'
import { useSubmit } from '@/ui/ask'
import { Button } from '@/ui/Button'
import { Segmented } from '@/ui/Segmented'
import { Problem, TextField } from '@/ui/TextField'
import { showProblem } from '@/ui/toast'
import { Weekdays } from '@/ui/Weekdays'
import { announce, warn } from '@/features/undo/mutate'
import { LAST, MonthDay } from './MonthDay'
import styles from './Repeat.module.css'

const UNITS = ['day', 'week', 'month', 'year'] as const
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat']
const WEEKLY: Rule = { every: 1, unit: 'week', afterDone: false, until: '' }

/** The interval and the end stay as typed, for Go to check. */
type Draft = Omit<Rule, 'every'> & { every: string }

function daysOf({ unit, nth = 0, weekdays = [] }: Draft) {
  const names = weekdays.map((day) => WEEKDAYS[day]).join()
  if (unit === 'week') return names
  if (unit !== 'month' || nth === 0) return ''
  return `the ${nth === LAST ? 'last' : `${nth}th`} ${weekdays.length > 1 ? 'weekday' : names || 'day'}`
}

function written(draft: Draft) {
  const { every, unit, afterDone, until } = draft
  const days = daysOf(draft)
  const parts = [
    `every ${every} ${unit}`,
    days && `on ${days}`,
    afterDone && 'after completion',
    until.trim() && `until ${until}`,
  ]
  return parts.filter(Boolean).join(' ')
}

interface EditorProps {
  card: Card
  numbers?: number[]
  close: () => void
}

export function RepeatEditor(props: EditorProps) {
  const stored = useRepeat(props.card.repeat)?.rule
  if (!props.card.repeat) return <Form {...props} rule={WEEKLY} />
  return stored && <Form {...props} rule={stored} />
}

function Form({ card, numbers = [card.number], close, rule }: EditorProps & { rule: Rule }) {
  const { t } = useTranslation()
  const [draft, setDraft] = useState<Draft>({ ...rule, every: String(rule.every) })
  const change = (fields: Partial<Draft>) => setDraft({ ...draft, ...fields })
  async function save(repeat: string) {
    const { step, warning } = await write('EditTasks', { numbers, fields: { repeat }, move: {} })
    if (warning) warn(step, warning)
    else if (numbers.length > 1 || card.done) announce(step) // A finished task's rule changes later ones too.
  }
  const { form, problem } = useSubmit(() => save(written(draft)), close)
  return (
    <form className={styles.editor} {...form}>
      <div className={styles.row}>
        <span aria-hidden>{t('repeat.every')}</span>
        <TextField
          className={styles.count}
          label={t('repeat.interval')}
          placeholder=""
          type="number"
          required
          value={draft.every}
          onChange={(every) => change({ every })}
          onFocus={(event) => event.target.select()}
        />
        <Segmented
          label={t('repeat.unit')}
          value={draft.unit}
          onChange={(unit) =>
            change({
              unit,
              ...(unit === rule.unit ? { nth: rule.nth, weekdays: rule.weekdays } : { nth: 0, weekdays: [] }),
            })
          }
          options={UNITS.map((unit) => [unit, t(`repeat.${unit}`, { count: Number(draft.every) })] as const)}
        />
      </div>
      {draft.unit === 'week' && (
        <Weekdays
          label={t('repeat.weekdays')}
          chosen={draft.weekdays ?? []}
          onChange={(weekdays) => change({ weekdays })}
        />
      )}
      {draft.unit === 'month' && <MonthDay nth={draft.nth} weekdays={draft.weekdays} onChange={change} />}
      <div className={styles.row}>
        <span aria-hidden>{t('repeat.from')}</span>
        <Segmented
          label={t('repeat.from')}
          value={draft.afterDone}
          onChange={(afterDone) => change({ afterDone })}
          options={[
            [false, t('repeat.dueDate')],
            [true, t('repeat.completion')],
          ]}
        />
      </div>
      <div className={styles.row}>
        <span aria-hidden>{t('repeat.until')}</span>
        <TextField
          label={t('repeat.until')}
          placeholder={t('repeat.noEnd')}
          value={draft.until}
          onChange={(until) => change({ until })}
        />
      </div>
      <p className="soft small">{t('repeat.hint')}</p>
      <Problem>{problem}</Problem>
      <div className={styles.row}>
        {(card.repeat || numbers.length > 1) && (
          <Button look="quiet" onClick={() => save('').then(close, showProblem)}>
            {t('repeat.stop')}
          </Button>
        )}
        <Button className="end" look="primary" type="submit">
          {t('common.save')}
        </Button>
      </div>
    </form>
  )
}
