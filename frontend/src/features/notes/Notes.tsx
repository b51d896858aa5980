import i18next from 'i18next'
import { useState } from 'react'
import { useSourceText } from '@/api/queries'
import type { Source } from '@/api/types'
import { formatWhen, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { DialogText, showDialog } from '@/ui/Dialog'
import { Markdown } from '@/ui/markdown/Markdown'
import { Pending } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import { Select } from '@/ui/Select'
import styles from './Notes.module.css'

/** Shows what a board's documents say besides their tasks. */
export function showNotes(sources: Source[]) {
  showDialog({ title: i18next.t('notes.title'), wide: true, content: () => <Notes sources={sources} /> })
}

function Notes({ sources }: { sources: Source[] }) {
  const { t } = useTranslation()
  const today = useToday()
  const [id, setId] = useState(sources[0]?.id ?? '')
  const [part, setPart] = useState<'notes' | 'document'>('notes')
  const { data, error } = useSourceText(id)
  const describe = ({ name, title, imported }: Source) =>
    `${name || title || t('notes.pasted')} · ${formatWhen(imported, today)}`
  return (
    <>
      <div className={styles.tools}>
        <Segmented
          label={t('notes.show')}
          value={part}
          onChange={setPart}
          options={[
            ['notes', t('notes.title')],
            ['document', t('notes.document')],
          ]}
        />
        <Select
          label={t('notes.source')}
          value={id}
          onChange={setId}
          options={sources.map((source) => ({ value: source.id, label: describe(source) }))}
        />
      </div>
      <DialogText>
        {!data && <Pending error={error} />}
        {data && (data[part] ? <Markdown text={data[part]} /> : <p className="soft">{t('notes.none')}</p>)}
      </DialogText>
    </>
  )
}
