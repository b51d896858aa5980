import { useCard } from '@/api/queries'
import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { mentionsIn } from '@/ui/markdown/taskLinks'
import { GrowingText } from '@/ui/TextField'
import { TaskLink } from '@/features/badges/TaskLink'
import { StateBox } from '@/features/task/StateBox'
import { leaveField, useTitleDraft } from '@/features/task/useTextDraft'
import styles from './TaskPanel.module.css'

export function Title({ card }: { card: Card }) {
  const { t } = useTranslation()
  const draft = useTitleDraft(card)
  // A title is edited in place, so its links stand beneath it.
  const mentions = mentionsIn(`${card.title} ${card.waiting}`)
  return (
    <>
      <div className={styles.titleRow}>
        <h2 className="unseen">{card.title}</h2>
        <StateBox card={card} label={t('task.done')} />
        <GrowingText
          className={styles.title}
          label={t('task.title')}
          value={draft.text}
          onChange={draft.change}
          onBlur={draft.finish}
          onKeyDown={(event) => ['Enter', 'Escape'].includes(event.key) && leaveField(event)}
        />
      </div>
      {mentions.length > 0 && (
        <p className={styles.mentions}>
          {mentions.map((number) => (
            <Mention key={number} number={number} />
          ))}
        </p>
      )}
    </>
  )
}

function Mention({ number }: { number: number }) {
  const card = useCard(number)
  if (!card || card.trashed) return null
  return (
    <span className="clip">
      <TaskLink number={number} /> {card.title}
    </span>
  )
}
