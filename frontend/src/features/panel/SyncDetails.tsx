import { ChevronRight } from 'lucide-react'
import { useCard } from '@/api/queries'
import type { Card, Conflict, TaskDetail } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import styles from '@/features/sync/Sync.module.css'
import { fieldName, valueWording } from '@/features/sync/wording'
import { taskCommands } from '@/features/task/taskCommands'
import { act } from '@/features/undo/mutate'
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
          <Button onClick={() => act('KeepRemovedTasks', { numbers: [number] })}>{t('sync.keep')}</Button>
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
            {field === 'parent' ? <Parent number={Number(document)} /> : valueWording(field, document)}
          </blockquote>
          <Button onClick={() => act('SettleConflict', { number, field, takeDocument: false })}>
            {t('sync.keepBoard')}
          </Button>
          <Button onClick={() => act('SettleConflict', { number, field, takeDocument: true })}>
            {t('sync.takeDocument')}
          </Button>
        </fieldset>
      ))}
    </>
  )
}

const Parent = ({ number }: { number: number }) => valueWording('parent', useCard(number)?.title ?? '')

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
