import { useDocuments } from '@/api/queries'
import type { Card, TaskDetail } from '@/api/types'
import { shortDay, toDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Reworded } from '@/features/sync/Changes'
import { PriceTag } from '@/features/sync/PriceTag'
import styles from '@/features/sync/Sync.module.css'
import { taskCommands } from '@/features/task/taskCommands'
import { mutate } from '@/features/undo/mutate'

/** For a task that its document changed after it was finished: how, and the three ways on. */
export function Outdated({ card, detail }: { card: Card; detail: TaskDetail }) {
  const { t } = useTranslation()
  const today = useToday()
  const { outdated: was, description, completed, passage } = detail
  if (!was) return null
  return (
    <>
      <fieldset className={styles.undecided} aria-label={t('outdated.mark')}>
        <p>{t('outdated.hint', { day: shortDay(toDay(new Date(completed)), today), version: was.version })}</p>
        <blockquote>
          {was.title !== card.title && <Reworded before={was.title} after={card.title} />}
          {was.description !== description && <Reworded before={was.description} after={description} />}
        </blockquote>
        <Button look="primary" onClick={() => mutate('ReopenTasks', { numbers: [card.number] })}>
          {t('commands.reopen')}
        </Button>
        <Button onClick={() => taskCommands.followUp.run(card)}>{t('outdated.followUp')}</Button>
        <Button onClick={() => mutate('ConfirmDone', { numbers: [card.number] })}>{t('outdated.stillDone')}</Button>
      </fieldset>
      {passage && <Cost board={passage.source.boardId} source={passage.source.id} version={was.version} />}
    </>
  )
}

function Cost({ board, source, version }: { board: string; source: string; version: number }) {
  const { t } = useTranslation()
  const price = useDocuments(board).data?.find((listed) => listed.source.id === source)?.versions[version - 1]?.price
  return price && <PriceTag title={t('price.ofVersion', { number: version })} price={price} />
}
