import { type KeyboardEvent, type Ref, useEffect, useRef, useState } from 'react'
import { write } from '@/api/client'
import { useWorkspace } from '@/api/queries'
import type { Card, Comment } from '@/api/types'
import { CONFIRM_KEY, keyLabel, pressed } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { useSubmit } from '@/ui/ask'
import { Button } from '@/ui/Button'
import { Select } from '@/ui/Select'
import { GrowingText, Problem } from '@/ui/TextField'
import { setCommentDraft, useCommentDrafts } from '@/state/commentDrafts'
import { takesFiles } from '@/features/attachments/receive'
import { AttachButton } from '@/features/attachments/TaskFiles'
import { leaveField } from '@/features/task/useTextDraft'
import styles from './Activity.module.css'

interface CommentFieldProps {
  card: Card
  /** The comment to edit. Without it, the field adds one. */
  comment?: Comment
  ref: Ref<HTMLTextAreaElement>
}

export function CommentField({ card, comment, ref }: CommentFieldProps) {
  const { t } = useTranslation()
  const key = comment?.id ?? card.id
  const text = useCommentDrafts((drafts) => drafts[key] ?? '')
  const others = useWorkspace().people.filter(({ me }) => !me)
  const [author, setAuthor] = useState('')
  const { number } = card
  // The field grows downwards, and the row of a pasted file pushes it down too. Its buttons have to stay in sight.
  const buttons = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const whole = buttons.current?.closest('form')
    if (text && whole?.contains(document.activeElement)) whole.scrollIntoView({ block: 'nearest' })
  }, [text])
  function close() {
    setCommentDraft(key, undefined)
    setAuthor('')
  }
  const { form, problem } = useSubmit(
    () =>
      comment ? write('EditComment', { number, id: comment.id, text }) : write('AddComment', { number, text, author }),
    // What was typed while it was being sent stays.
    () => useCommentDrafts.getState()[key] === text && close(),
  )
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (event.key === 'Escape') leaveField(event)
    if (!pressed(event.nativeEvent, CONFIRM_KEY)) return
    event.preventDefault()
    event.currentTarget.form?.requestSubmit()
  }
  return (
    <form className={styles.field} {...form} {...takesFiles()}>
      <GrowingText
        ref={ref}
        className={styles.typed}
        label={t(comment ? 'comments.editing' : 'comments.new')}
        placeholder={t('comments.placeholder')}
        value={text}
        onChange={(typed) => setCommentDraft(key, typed || (comment ? '' : undefined))}
        onKeyDown={onKeyDown}
      />
      <AttachButton className={styles.attach} number={number} label={t('files.attachToComment')} />
      <Problem>{problem}</Problem>
      {(comment || text) && (
        <div ref={buttons} className={styles.buttons}>
          {!comment && others.length > 0 && (
            <Select
              named
              label={t('comments.author')}
              value={author}
              onChange={setAuthor}
              options={[
                { value: '', label: t('people.me') },
                ...others.map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
          )}
          {comment && <Button onClick={close}>{t('common.cancel')}</Button>}
          <Button look="primary" type="submit" title={keyLabel(CONFIRM_KEY)}>
            {t(comment ? 'common.save' : 'comments.send')}
          </Button>
        </div>
      )}
    </form>
  )
}
