import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { GrowingText } from '@/ui/TextField'
import { StateBox } from '@/features/task/StateBox'
import { leaveField, useTitleDraft } from '@/features/task/useTextDraft'
import styles from './TaskPanel.module.css'

export function Title({ card }: { card: Card }) {
  const { t } = useTranslation()
  const draft = useTitleDraft(card)
  return (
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
  )
}
