import { Link2, RefreshCw } from 'lucide-react'
import { useLinks } from '@/api/queries'
import type { Source } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Bar } from '@/ui/Page'
import { mutate } from '@/features/undo/mutate'
import { confirmLink, openSync, reviewLinked, writeBack } from './review'
import styles from './Sync.module.css'

/** A document's linked file, and what can be done with it. */
export function LinkBar({ source }: { source: Source }) {
  const { t } = useTranslation()
  const { state, problem, readOnly } = useLinks(source.boardId).find((link) => link.source.id === source.id) ?? {}
  if (!source.path) return null
  const remark = problem
    ? inLanguage(problem.message)
    : t(
        state === 'unconfirmed'
          ? 'sync.link.unconfirmed'
          : state === 'changed'
            ? 'sync.link.changed'
            : state
              ? 'sync.link.same'
              : 'sync.link.windowOnly',
      )
  return (
    <Bar className={styles.link}>
      <Link2 className="soft" size={14} />
      <code title={source.path}>{source.path}</code>
      <span className="soft">{remark}</span>
      <span className="end" />
      {state === 'unconfirmed' && (
        <Button look="primary" onClick={() => confirmLink(source)}>
          {t('sync.link.confirm')}
        </Button>
      )}
      {state === 'changed' && <Button onClick={() => reviewLinked(source)}>{t('sync.link.review')}</Button>}
      {state === 'same' && !readOnly && (
        <Button title={t('sync.link.writeBackHint')} onClick={() => writeBack(source)}>
          {t('sync.link.writeBack')}
        </Button>
      )}
      <Button look="quiet" onClick={() => mutate('UnlinkSource', { source: source.id })}>
        {t('sync.link.unlink')}
      </Button>
    </Bar>
  )
}

/** In a board's header: the way to its sync page, which stands out once a linked file has changed. */
export function SyncButton({ boardId, className }: { boardId: string; className?: string }) {
  const { t } = useTranslation()
  const changed = useLinks(boardId).find(({ state }) => state === 'changed')?.source
  if (!changed) {
    return (
      <Button
        look="quiet"
        className={className}
        icon={RefreshCw}
        title={t('sync.open')}
        onClick={() => openSync({ boardId })}
      >
        <span>{t('sync.open')}</span>
      </Button>
    )
  }
  return (
    <Button className={styles.changed} icon={RefreshCw} onClick={() => reviewLinked(changed)}>
      <span className="clip">{t('sync.changedFile', { name: changed.name })}</span>
    </Button>
  )
}
