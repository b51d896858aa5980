import { ChevronRight } from 'lucide-react'
import { useCard } from '@/api/queries'
import type { Card, Conflict, TaskDetail } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { fieldName, formatValue } from '@/features/sync/format'
import styles from '@/features/sync/Sync.module.css'
import { taskCommands } from '@/features/task/taskCommands'
import { mutate } from '@/features/undo/mutate'
import panel from './TaskPanel.module.css'

/** What a sync left for the user to decide about a task. */
export function Undecided({ card, conflicts }: { card: Card; conflicts: Conflict[] }) {
  const { t } = useTranslation()
  const { number } = card
  return (
    <>
      {card.removed && (
        <fieldset className={styles.undecided} aria-label={t('sync.removed')}>
          <p>{t('sync.removedHint')}</p>
          <Button onClick={() => taskCommands.trash.run(card)}>{t('commands.trash')}</Button>
          <Button onClick={() => mutate('KeepRemovedTasks', { numbers: [number] })}>{t('sync.keep')}</Button>
        </fieldset>
      )}
      {conflicts.map(({ field, document }) => (
        <fieldset
          key={field}
          className={styles.undecided}
          aria-label={t('sync.conflictIn', { field: fieldName(field) })}
        >
          <p>{t('sync.conflictHint', { field: fieldName(field) })}</p>
          <blockquote>
            {field === 'parent' ? <Parent number={Number(document)} /> : formatValue(field, document)}
          </blockquote>
          <Button onClick={() => mutate('SettleConflict', { number, field, takeDocument: false })}>
            {t('sync.keepBoard')}
          </Button>
          <Button onClick={() => mutate('SettleConflict', { number, field, takeDocument: true })}>
            {t('sync.takeDocument')}
          </Button>
        </fieldset>
      ))}
    </>
  )
}

const Parent = ({ number }: { number: number }) => formatValue('parent', useCard(number)?.title ?? '')

export function SourcePassage({ passage }: Pick<TaskDetail, 'passage'>) {
  const { t } = useTranslation()
  if (!passage) return null
  return (
    <details className={styles.passage}>
      <summary className={panel.heading}>
        <h3>{t('sync.passage')}</h3>
        <ChevronRight className="soft" size={12} />
      </summary>
      <pre>{passage.text}</pre>
    </details>
  )
}
