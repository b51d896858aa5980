import { Plus, X } from 'lucide-react'
import { useCard, useWorkspace } from '@/api/queries'
import type { Card, Relation } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Chip } from '@/ui/Chip'
import { goToTask } from '@/state/openView'
import { chooseRelation } from '@/features/relations/chooseRelation'
import { seenFrom } from '@/features/relations/kinds'
import styles from '@/features/relations/Relations.module.css'
import { mutate } from '@/features/undo/mutate'
import panel from './TaskPanel.module.css'

export function Relations({ card, relations }: { card: Card; relations: Relation[] }) {
  const { t } = useTranslation()
  const direct = relations.filter(({ kind, to }) => kind === 'blocks' && to === card.number).map(({ from }) => from)
  return (
    <section>
      <div className={panel.heading}>
        <h3>{t('relations.title')}</h3>
      </div>
      <ul aria-label={t('relations.title')}>
        {relations.map((relation) => {
          const { role, other } = seenFrom(card.number, relation)
          return (
            <li key={`${role}${other}`} className={styles.row}>
              <Chip color={relation.kind === 'blocks' ? 'amber' : 'gray'}>{t(`relations.roles.${role}`)}</Chip>
              <Other number={other} boardId={card.boardId} />
              <IconButton
                className="end"
                icon={X}
                label={t('relations.remove', { number: other })}
                onClick={() => mutate('Unlink', relation)}
              />
            </li>
          )
        })}
        {card.blockedBy
          .filter((number) => !direct.includes(number))
          .map((number) => (
            <li key={number} className={styles.row}>
              <Chip color="amber">{t('relations.inherited')}</Chip>
              <Other number={number} boardId={card.boardId} />
            </li>
          ))}
      </ul>
      <Button look="quiet" icon={Plus} className={panel.flush} onClick={() => chooseRelation(card)}>
        {t('relations.add')}
      </Button>
    </section>
  )
}

export function Other({ number, boardId }: { number: number; boardId: string }) {
  const card = useCard(number)
  const elsewhere = useWorkspace().boards.find(({ id }) => id === card?.boardId && id !== boardId)
  return (
    <button
      type="button"
      className={styles.other}
      data-done={card?.done}
      data-cancelled={card?.cancelled}
      onClick={() => card && goToTask(card)}
    >
      #{number} {card?.title}
      {elsewhere && <span className="soft"> · {elsewhere.name}</span>}
    </button>
  )
}
