import { Pencil } from 'lucide-react'
import { type KeyboardEvent, useState } from 'react'
import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Markdown } from '@/ui/markdown/Markdown'
import { focusAtEnd, GrowingText } from '@/ui/TextField'
import { showProblem } from '@/ui/toast'
import { takesFiles } from '@/features/attachments/receive'
import { AttachButton } from '@/features/attachments/TaskFiles'
import { saveText } from '@/features/task/saveText'
import { leaveField, useDescriptionDraft } from '@/features/task/useTextDraft'
import styles from './TaskPanel.module.css'

export function Description({ card, stored }: { card: Card; stored: string }) {
  const { t } = useTranslation()
  const draft = useDescriptionDraft(card, stored)
  const [editing, setEditing] = useState(draft.unfinished)
  const edit = () => setEditing(true)
  const save = (text: string) =>
    saveText({ number: card.number, id: card.id, field: 'description' }, text, stored).catch(showProblem)

  async function onBlur() {
    // Switching to another window is not leaving the field.
    if ((await draft.finish()) && document.hasFocus()) setEditing(false)
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey))) leaveField(event)
  }

  return (
    <section {...takesFiles((markdown) => save(stored ? `${stored.trimEnd()}\n\n${markdown}` : markdown))}>
      <div className={styles.heading}>
        <h3>{t('task.description')}</h3>
        <AttachButton className="end" number={card.number} label={t('files.attachToDescription')} />
        {stored && !editing && <IconButton icon={Pencil} label={t('task.editDescription')} onClick={edit} />}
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
        <Markdown text={stored} onChange={save} onEdit={edit} />
      ) : (
        <Button look="quiet" className={styles.flush} onClick={edit}>
          {t('task.addDescription')}
        </Button>
      )}
    </section>
  )
}
