import { useMemo, useState } from 'react'
import { explain } from '@/api/error'
import { isAwaitingAnswer, useBoardExtras } from '@/api/queries'
import type { Source, UpdatePart } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { LabelledCheckbox } from '@/ui/Checkbox'
import { DialogBody, DialogButtons } from '@/ui/Dialog'
import { Pending } from '@/ui/Page'
import { Select } from '@/ui/Select'
import { Parts } from './Parts'
import { partsOfTask, skippedIn, usePatch, writePatch } from './patch'
import styles from './Update.module.css'

export interface Target {
  boardId: string
  /** The document's id. Without it, the board's newest is shown first. */
  source?: string
  /** The number of the one task whose parts are chosen at first. */
  task?: number
}

const NO_PARTS: UpdatePart[] = []

export function UpdateDialog({ boardId, source: named, task, close }: Target & { close: () => void }) {
  const { t } = useTranslation()
  const { data: extras, error } = useBoardExtras(boardId)
  const [chosen, choose] = useState(named)
  if (!extras) return <Pending error={error} />
  const sources = extras.sources.filter(({ synced }) => synced)
  const source = sources.find(({ id }) => id === chosen) ?? sources[0]
  if (!source) {
    return (
      <DialogBody>
        <p>{t('update.noDocument')}</p>
      </DialogBody>
    )
  }
  return (
    <>
      <div className={styles.about}>
        {sources.length > 1 && (
          <Select
            label={t('notes.source')}
            value={source.id}
            options={sources.map(({ id, name, title }) => ({ value: id, label: name || title || t('notes.pasted') }))}
            onChange={choose}
          />
        )}
        <p className="soft">{source.path ? t('update.toFile', { path: source.path }) : t('update.toKept')}</p>
      </div>
      <Patch key={source.id} source={source} task={task} close={close} />
    </>
  )
}

function Patch({ source, task, close }: { source: Source; task?: number; close: () => void }) {
  const { t } = useTranslation()
  const [addBoxes, setAddBoxes] = useState(false)
  const [decisions, setDecisions] = useState<Record<string, boolean>>({})
  const [writing, setWriting] = useState(false)
  const [refusal, setRefusal] = useState<unknown>()
  const query = usePatch(source.id, addBoxes)
  const patch = query.error ? undefined : query.data
  const parts = patch?.parts ?? NO_PARTS
  const skipped = useMemo(() => {
    const own = task === undefined ? undefined : partsOfTask(parts, task)
    return skippedIn(parts, (key) => decisions[key] ?? own?.has(key) ?? true)
  }, [parts, decisions, task])
  const count = parts.length - skipped.size
  const problem = query.error ?? refusal

  function write() {
    setWriting(true)
    writePatch({ source: source.id, addBoxes, skip: [...skipped], reviewed: patch?.digest })
      .then(close, setRefusal)
      .finally(() => setWriting(false))
  }

  return (
    <>
      {!patch && !query.error && <Pending />}
      {patch && parts.length === 0 && (
        <p className={styles.message}>{t(patch.unwritten.length > 0 ? 'update.nothingWritable' : 'update.nothing')}</p>
      )}
      {parts.length > 0 && (
        <Parts
          parts={parts}
          skipped={skipped}
          onToggle={(key) => setDecisions({ ...decisions, [key]: skipped.has(key) })}
        />
      )}
      {patch && patch.unwritten.length > 0 && <Unwritten parts={patch.unwritten} />}
      {problem !== undefined && problem !== null && (
        <p role="alert" className={styles.problem}>
          {explain(problem)}
        </p>
      )}
      <DialogButtons>
        {patch?.lacksBoxes && (
          <LabelledCheckbox label={t('update.addBoxes')} checked={addBoxes} onChange={() => setAddBoxes(!addBoxes)} />
        )}
        <span className="end" />
        {parts.length > 1 && (
          <Button
            look="quiet"
            onClick={() => setDecisions(Object.fromEntries(parts.map(({ key }) => [key, skipped.size > 0])))}
          >
            {t(skipped.size > 0 ? 'update.all' : 'update.none')}
          </Button>
        )}
        <Button onClick={close}>{t(parts.length > 0 ? 'common.cancel' : 'common.close')}</Button>
        {parts.length > 0 && (
          <Button look="primary" disabled={count === 0 || writing || isAwaitingAnswer(query)} onClick={write}>
            {t('update.write', { count })}
          </Button>
        )}
      </DialogButtons>
    </>
  )
}

const MOST_LISTED = 200

/** What the board says and the document can't. */
function Unwritten({ parts }: { parts: UpdatePart[] }) {
  const { t } = useTranslation()
  return (
    <details className={styles.unwritten}>
      <summary>{t('update.unwritten', { count: parts.length })}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what can have the focus */}
      <ul tabIndex={0}>
        {parts.slice(0, MOST_LISTED).map(({ key, number, title, problem }) => (
          <li key={key}>
            #{number} {title} <span className="soft">{problem && inLanguage(problem)}</span>
          </li>
        ))}
        {parts.length > MOST_LISTED && <li>{t('update.more', { count: parts.length - MOST_LISTED })}</li>}
      </ul>
    </details>
  )
}
