import { Bot, Ellipsis, Pencil, Trash2 } from 'lucide-react'
import { useWorkspace } from '@/api/queries'
import type { Card, Comment } from '@/api/types'
import { formatWhen, useToday } from '@/lib/days'
import { sameName } from '@/lib/names'
import { useTranslation } from '@/locales'
import { Avatar } from '@/ui/Avatar'
import { IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { Markdown } from '@/ui/markdown/Markdown'
import { focusAtEnd } from '@/ui/TextField'
import { setCommentDraft, useCommentDrafts } from '@/state/commentDrafts'
import { mutate } from '@/features/undo/mutate'
import styles from './Activity.module.css'
import { CommentField } from './CommentField'

/** An avatar and a name. A comment with no author is the user's. */
export function Author({ author, origin }: { author: string; origin: string }) {
  const { t } = useTranslation()
  const person = useWorkspace().people.find(({ name, me }) => (author ? sameName(name, author) : me))
  const name = author || person?.name || t('people.me')
  return (
    <>
      {origin === 'mcp' ? (
        <Bot className={styles.agent} role="img" aria-label={t('agents.origin')} />
      ) : (
        <Avatar name={name} color={person?.color ?? 'gray'} decorative />
      )}
      <strong className="clip">{name}</strong>
    </>
  )
}

export function CommentEntry({ card, comment }: { card: Card; comment: Comment }) {
  const { t } = useTranslation()
  const today = useToday()
  const { id, at, edited, text } = comment
  const editing = useCommentDrafts((drafts) => drafts[id] !== undefined)
  const target = { number: card.number, id }
  const entries = () => [
    { label: t('document.edit'), icon: Pencil, run: () => setCommentDraft(id, text) },
    { label: t('comments.delete'), icon: Trash2, run: () => mutate('DeleteComment', target) },
  ]
  return (
    <li className={styles.comment}>
      <div className={styles.byline}>
        <Author {...comment} />
        <time className="soft nowrap" dateTime={at}>
          {formatWhen(at, today)}
          {edited && ` · ${t('comments.edited')}`}
        </time>
        <Menu
          align="end"
          entries={entries}
          trigger={<IconButton className="end" icon={Ellipsis} label={t('comments.actions')} />}
        />
      </div>
      <div className={styles.text}>
        {editing ? (
          <CommentField ref={focusAtEnd} card={card} comment={comment} />
        ) : (
          <Markdown
            text={text}
            onChange={(ticked) => mutate('EditComment', { ...target, text: ticked }, { quiet: true })}
          />
        )}
      </div>
    </li>
  )
}
