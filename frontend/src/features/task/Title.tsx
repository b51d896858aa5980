import { useTranslation } from 'react-i18next'
import { guess } from '@/api/queries'
import type { Card } from '@/api/types'
import { useDraft } from '@/lib/drafts'
import { Checkbox } from '@/ui/Checkbox'
import { GrowingText } from '@/ui/TextField'
import { toggleDone } from './finish'
import styles from './TaskPanel.module.css'
import { leaveField, saveTyping } from './typing'

export function Title({ card }: { card: Card }) {
  const { t } = useTranslation()
  const { number } = card
  // An emptied title is on its way to a new one. If it is left so, the stored one comes back.
  const draft = useDraft(`title:${number}`, card.title, async (title, spell) =>
    title.trim() ? saveTyping(number, { title }, spell, guess.card(number, { title })) : true,
  )
  return (
    <div className={styles.titleRow}>
      <h2 className="unseen">{card.title}</h2>
      <Checkbox label={t('task.done')} checked={card.done} onChange={() => toggleDone(card)} />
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
