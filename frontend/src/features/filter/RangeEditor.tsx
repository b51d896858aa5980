import { useState } from 'react'
import { host } from '@/api/client'
import { toServiceError } from '@/api/error'
import type { Field, Term } from '@/api/types'
import { useTranslation } from '@/locales'
import { useSubmit } from '@/ui/ask'
import { Button } from '@/ui/Button'
import { Calendar } from '@/ui/Calendar'
import { Problem, TextField } from '@/ui/TextField'
import styles from './FilterBar.module.css'
import { type Ends, fieldsOfRange, rangeOfFields } from './ranges'
import type { TermProps } from './TermEditor'

const quoted = (text: string) => `"${text.replace(/["“”＂]/g, '$&$&')}"`

/** The ranges among a term's values. */
export const rangesIn = ({ values }: Term) => values.filter((value) => value !== 'none')

/**
 * From one day to another or, given a field, between two numbers: a row for each range that the term has.
 * Go reads them, as it would a typed term.
 */
export function RangeEditor({ term, field, onChange, close }: TermProps & { field?: Field }) {
  const { t } = useTranslation()
  const ranges = rangesIn(term)
  const [rows, setRows] = useState<Ends[]>(() => (ranges.length > 0 ? ranges.map(fieldsOfRange) : [['', '']]))
  const [editing, setEditing] = useState({ row: 0, end: 0 })
  const labels = field ? [t('filter.least'), t('filter.most')] : [t('filter.from'), t('filter.to')]

  const { form, problem } = useSubmit(async () => {
    const written = rows.map((ends, row) => {
      const was = ranges[row] ?? ''
      return was && fieldsOfRange(was).every((end, index) => end === ends[index]) ? was : rangeOfFields(ends)
    })
    const values = [...written.filter(Boolean).map(quoted), ...term.values.filter((value) => value === 'none')]
    if (values.length === 0) return onChange({ ...term, values })
    const text = `${field ? `field:${quoted(field.name)}=` : `${term.key}:`}${values.join()}`
    const { terms, mistakes } = await host.call('ParseFilter', { boards: field ? [field.boardId] : [], text })
    if (mistakes[0]) throw toServiceError({ code: 'invalid', message: mistakes[0].reason })
    onChange({ ...term, values: terms[0]?.values ?? [] })
  }, close)

  const type = (row: number, end: number, text: string) =>
    setRows(rows.map((ends, index) => (index !== row ? ends : end === 0 ? [text, ends[1]] : [ends[0], text])))

  function pick(day: string) {
    type(editing.row, editing.end, day)
    setEditing({ ...editing, end: 1 - editing.end })
  }

  return (
    <form className={styles.range} {...form}>
      <div className={styles.ends}>
        {rows.flatMap((ends, row) =>
          labels.map((label, end) => (
            <TextField
              // biome-ignore lint/suspicious/noArrayIndexKey: the rows never move
              key={`${row} ${label}`}
              label={label}
              data-next={!field && editing.row === row && editing.end === end}
              value={ends[end] ?? ''}
              onFocus={() => setEditing({ row, end })}
              onChange={(text) => type(row, end, text)}
            />
          )),
        )}
      </div>
      {!field && <Calendar value="" onPick={pick} />}
      <Problem>{problem}</Problem>
      <Button type="submit">{t('filter.apply')}</Button>
    </form>
  )
}
