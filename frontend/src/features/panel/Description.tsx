import { Pencil } from 'lucide-react'
import { type KeyboardEvent, useState } from 'react'
import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Markdown } from '@/ui/markdown/Markdown'
import { focusAtEnd, GrowingText } from '@/ui/TextField'
import { showProblem } from '@/ui/toast'
import { saveText } from '@/features/task/saveText'
import { leaveField, useDescriptionDraft } from '@/features/task/useTextDraft'
import styles from './TaskPanel.module.css'

export function Description({ card, stored }: { card: Card; stored: string }) {
  const { t } = useTranslation()
  const draft = useDescriptionDraft(card, stored)
  const [editing, setEditing] = useState(draft.unfinished)
  const edit = () => setEditing(true)
  const tick = (ticked: string) =>
    saveText({ number: card.number, id: card.id, field: 'description' }, ticked, stored).catch(showProblem)

  async function onBlur() {
    // Switching to another window is not leaving the field.
    if ((await draft.finish()) && document.hasFocus()) setEditing(false)
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey))) leaveField(event)
  }

  return (
    <section>
      <div className={styles.heading}>
        <h3>{t('task.description')}</h3>
        {stored && !editing && (
          <IconButton className="end" icon={Pencil} label={t('task.editDescription')} onClick={edit} />
        )}
      </div>
      {editing ? (
        <GrowingText
          ref={focusAtEnd}
          className={styles.editor}
          label={t('task.description')}
          placeholder={t('task.descriptionHint')}
          value={draft.text}
          onChange={draft.change}
          onBlur={onBlur}
          onKeyDown={onKeyDown}
        />
      ) : stored ? (
        <Markdown text={stored} onChange={tick} onEdit={edit} />
      ) : (
        <Button look="quiet" className={styles.flush} onClick={edit}>
          {t('task.addDescription')}
        </Button>
      )}
    </section>
  )
}
