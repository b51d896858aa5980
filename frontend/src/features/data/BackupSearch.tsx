import { useState } from 'react'
import { explain } from '@/api/error'
import { useResult } from '@/api/queries'
import { useDebounced } from '@/lib/useDebounced'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import { Problem, TextField } from '@/ui/TextField'
import styles from './Data.module.css'

const TYPING_MS = 150
const MOST_SHOWN = 20

/** Looks for tasks in the backup that a restore's preview holds. */
export function BackupSearch({ id }: { id: string }) {
  const { t } = useTranslation()
  const [typed, setTyped] = useState('')
  const text = useDebounced(typed.trim(), TYPING_MS)
  return (
    <>
      <TextField label={t('data.restore.search')} value={typed} onChange={setTyped} />
      <div role="status" className={styles.hits}>
        {text && <Hits id={id} text={text} />}
      </div>
    </>
  )
}

function Hits({ id, text }: { id: string; text: string }) {
  const { t } = useTranslation()
  const { data: hits, error } = useResult('SearchBackup', { id, text, most: MOST_SHOWN + 1 })
  if (error) return <Problem>{explain(error)}</Problem>
  if (!hits) return null
  if (hits.length === 0) return <p className="soft">{t('task.noMatch')}</p>
  return (
    <>
      <ul>
        {hits.slice(0, MOST_SHOWN).map(({ number, title, board, archived, trashed, missing }) => (
          <li key={number}>
            <span className="soft">#{number}</span>
            <span className="clip" title={title}>
              {title}
            </span>
            {missing && <Chip color="amber">{t('data.restore.missing')}</Chip>}
            <span className="soft clip end">
              {trashed ? t('trash.title') : archived ? `${board} · ${t('archive.archived')}` : board}
            </span>
          </li>
        ))}
      </ul>
      {hits.length > MOST_SHOWN && <p className="soft">{t('data.restore.moreHits')}</p>}
    </>
  )
}
