import { useResult } from '@/api/queries'
import type { Template } from '@/api/types'
import { language, useTranslation } from '@/locales'
import { Chip, Dot } from '@/ui/Chip'
import { Pending } from '@/ui/Page'
import { Priority } from '@/features/badges/badges'
import { RepeatMark } from '@/features/repeat/RepeatMark'
import styles from './Templates.module.css'

export function TemplatePreview({ template }: { template: Template }) {
  const { t } = useTranslation()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what can have the focus
    <section className={styles.preview} aria-label={t('templates.preview')} tabIndex={0}>
      {template.id ? <Contents id={template.id} /> : <p className="soft">{t('templates.emptyText')}</p>}
    </section>
  )
}

function Contents({ id }: { id: string }) {
  const { t } = useTranslation()
  const { data, error } = useResult('PreviewTemplate', { template: id, language: language() })
  if (!data) return <Pending error={error} />
  const { notes, lists, fields, rows, tasks } = data
  return (
    <>
      {notes && <p>{notes}</p>}
      <h3>{t('templates.lists')}</h3>
      <ul className={styles.lists}>
        {lists.map(({ name, color = 'gray' }) => (
          <li key={name}>
            <Dot color={color} />
            <span className="clip">{name}</span>
          </li>
        ))}
      </ul>
      {fields.length > 0 && <h3>{t('fields.title')}</h3>}
      {fields.map(({ name, options }) => (
        <p key={name} className="clip">
          {name} <span className="soft">· {options?.join(', ') ?? t('templates.number')}</span>
        </p>
      ))}
      {tasks > 0 && <h3>{t('counts.tasks', { count: tasks })}</h3>}
      <ul className={styles.tasks}>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the rows never move
          <li key={index} data-top={row.level === 0} style={{ paddingLeft: 16 * Math.min(row.level, 8) }}>
            <span className="clip">{row.title}</span>
            <RepeatMark card={row} />
            {row.level === 0 && <Priority priority={row.priority} />}
            {row.labels?.slice(0, 2).map((label) => (
              <Chip key={label}>{label}</Chip>
            ))}
          </li>
        ))}
      </ul>
      {tasks > rows.length && <p className="soft">{t('calendar.more', { count: tasks - rows.length })}</p>}
    </>
  )
}
