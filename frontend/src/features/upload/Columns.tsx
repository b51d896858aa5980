import { CalendarSearch } from 'lucide-react'
import type { Table, TableOptions } from '@/api/types'
import { locale, useTranslation } from '@/locales'
import { Bar } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import { Select } from '@/ui/Select'
import { changeUpload } from '@/features/import/draft'
import styles from './Upload.module.css'

/** Each of a table's columns, with its first value and what it becomes. */
export function Columns({ table, options }: { table: Table; options: TableOptions }) {
  const { t } = useTranslation()
  const uses = Object.entries(t('formats.uses', { returnObjects: true })).map(([value, label]) => ({ value, label }))
  const numbered = table.columns.map((column, index) => ({ ...column, column: String(index + 1) }))
  const choose = (column: string, role: string) =>
    changeUpload({ table: { ...options, columns: [...(options.columns ?? []), { column, role }] } })
  return (
    <section className={styles.side} aria-label={t('formats.columns')}>
      <h2>{t('formats.columns')}</h2>
      <ul>
        {numbered.map(({ column, name, sample, role }) => (
          <li key={column} className={styles.column} data-left-out={role === 'skip'}>
            <strong className="clip" title={name}>
              {name}
            </strong>
            <span className="clip soft" title={sample}>
              {sample}
            </span>
            <Select
              label={t('formats.becomes', { name })}
              value={role}
              options={uses}
              onChange={(chosen) => choose(column, chosen)}
            />
          </li>
        ))}
      </ul>
    </section>
  )
}

const LONGEST_ROW = 40

/** Another header has other columns, so the choices about those start afresh. */
export function HeaderRow({ table: { headerRow, firstRows, sheet } }: { table: Table }) {
  const { t } = useTranslation()
  const rows = firstRows.flatMap((cells, index) => {
    const letters = [...cells]
    const start = letters.length > LONGEST_ROW ? `${letters.slice(0, LONGEST_ROW).join('')}…` : cells
    return cells ? [{ value: String(index + 1), label: `${index + 1} · ${start}` }] : []
  })
  return (
    <Select
      named
      label={t('formats.headerRow')}
      value={String(headerRow)}
      options={rows}
      onChange={(row) => changeUpload({ table: { sheet, headerRow: Number(row) } })}
    />
  )
}

export function Sheet({ table: { sheet = '', sheets = [] } }: { table: Table }) {
  const { t } = useTranslation()
  if (sheets.length < 2) return null
  return (
    <Select
      named
      label={t('formats.sheet')}
      value={sheet}
      options={sheets.map((name) => ({ value: name, label: name }))}
      onChange={(chosen) => changeUpload({ table: { sheet: chosen } })}
    />
  )
}

/** Asks what one doubtful date means, which settles them all. */
export function DateOrder({ doubt, options }: { doubt: NonNullable<Table['doubt']>; options: TableOptions }) {
  const { t } = useTranslation()
  const label = t('formats.dateOrder', { row: doubt.row, text: doubt.text })
  const inWords = new Intl.DateTimeFormat(locale(), { dateStyle: 'long', timeZone: 'UTC' })
  return (
    <Bar className={styles.question}>
      <CalendarSearch size={15} />
      <span className="clip" aria-hidden>
        {label}
      </span>
      <Segmented
        label={label}
        value={options.dateOrder}
        options={doubt.readings.map(({ order, day }) => [order, inWords.format(new Date(day))] as const)}
        onChange={(dateOrder) => changeUpload({ table: { ...options, dateOrder } })}
      />
    </Bar>
  )
}
