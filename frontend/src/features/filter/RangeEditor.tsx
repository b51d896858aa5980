import { type FormEvent, useState } from 'react'
import { host } from '@/api/client'
import { explain } from '@/api/error'
import type { Field } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Problem, TextField } from '@/ui/TextField'
import styles from './FilterBar.module.css'
import { endsOf } from './ranges'
import type { TermProps } from './TermEditor'

const quoted = (text: string) => `"${text.replace(/["“”＂]/g, '$&$&')}"`

/** From one day to another or, given a field, between two numbers. Go reads them, as it would a typed term. */
export function RangeEditor({ term, field, onChange, close }: TermProps & { field?: Field }) {
  const { t } = useTranslation()
  const [ends, setEnds] = useState(() => endsOf(term.values[0]))
  const [editing, setEditing] = useState(0)
  const [problem, setProblem] = useState('')

  async function onSubmit(event: FormEvent) {
    event.preventDefault()
    if (ends.join('').trim() === '') return close()
    const text = `${field ? `field:${quoted(field.name)}=` : `${term.key}:`}${quoted(ends.map((end) => end.trim()).join('..'))}`
    try {
      const { terms, mistakes } = await host.call('ParseFilter', { boards: field ? [field.boardId] : [], text })
      if (mistakes[0]) return setProblem(inLanguage(mistakes[0].reason))
      onChange({ ...term, values: terms[0]?.values ?? [] })
      close()
    } catch (error) {
      setProblem(explain(error))
    }
  }

  function pick(day: string) {
    setEnds(editing === 0 ? [day, ends[1]] : [ends[0], day])
    setEditing(1 - editing)
  }

  return (
    <form className={styles.range} onSubmit={onSubmit}>
      <div className={styles.ends}>
        {([0, 1] as const).map((end) => (
          <TextField
            key={end}
            label={t(
              field ? (['filter.least', 'filter.most'] as const)[end] : (['filter.from', 'filter.to'] as const)[end],
            )}
            data-next={!field && editing === end}
            value={ends[end]}
            onFocus={() => setEditing(end)}
            onChange={(text) => setEnds(end === 0 ? [text, ends[1]] : [ends[0], text])}
          />
        ))}
      </div>
      {!field && <Calendar value="" onPick={pick} />}
      <Problem>{problem}</Problem>
      <Button type="submit">{t('filter.apply')}</Button>
    </form>
  )
}
