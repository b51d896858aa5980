import { ChevronRight, Ellipsis, ExternalLink, X } from 'lucide-react'
import { useCard } from '@/api/queries'
import type { Card, TaskDetail } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Chip } from '@/ui/Chip'
import { Menu } from '@/ui/Menu'
import { closePanel, enterPanel } from '@/state/focus'
import { AttachButton, TaskFileList, TaskFiles } from '@/features/attachments/TaskFiles'
import { reference } from '@/features/badges/badges'
import { taskCommands } from '@/features/task/taskCommands'
import { taskMenu } from '@/features/task/taskMenu'
import { Activity } from './Activity'
import { Citations } from './Citations'
import { Description } from './Description'
import { Fields } from './Fields'
import { Outdated } from './Outdated'
import { Relations } from './Relations'
import { Subtasks } from './Subtasks'
import { SourcePassage, Undecided } from './SyncDetails'
import styles from './TaskPanel.module.css'
import { Title } from './Title'

export function Content({ card, detail }: { card: Card; detail: TaskDetail }) {
  const { t } = useTranslation()
  const { source, line = 0 } = detail.passage ?? {}
  const origin = source && t('task.fromSource', { name: source.name || t('notes.pasted'), line })
  return (
    <TaskFiles number={card.number}>
      <div className={styles.top}>
        <span className="clip">{origin ? `${reference(card)} · ${origin}` : reference(card)}</span>
        {taskCommands.openLink.available(card) && (
          <IconButton icon={ExternalLink} label={t('outside.open')} onClick={() => taskCommands.openLink.run(card)} />
        )}
        {card.archived && <Chip color="amber">{t('archive.archived')}</Chip>}
        <Menu
          align="end"
          entries={() => taskMenu(card)}
          trigger={<IconButton className="end" icon={Ellipsis} label={t('task.actions')} />}
        />
        <IconButton icon={X} label={t('commands.closePanel')} keys="Escape" onClick={closePanel} />
      </div>
      <div className={styles.body}>
        {detail.ancestors.length > 0 && (
          <nav className={styles.ancestors} aria-label={t('task.ancestors')}>
            {detail.ancestors.map((ancestor) => (
              <Ancestor key={ancestor} number={ancestor} />
            ))}
          </nav>
        )}
        <Title card={card} />
        <Undecided card={card} conflicts={detail.conflicts} />
        <Outdated card={card} detail={detail} />
        <Fields card={card} />
        <Description card={card} stored={detail.description} />
        {detail.attachments.length > 0 && (
          <section>
            <div className={styles.heading}>
              <h3>{t('files.title')}</h3>
              <AttachButton className="end" number={card.number} label={t('files.attach')} />
            </div>
            <TaskFileList number={card.number} files={detail.attachments} />
          </section>
        )}
        <Subtasks parent={card} numbers={detail.subtasks} />
        <Citations card={card} />
        <Relations card={card} relations={detail.relations} />
        <SourcePassage passage={detail.passage} />
        <Activity card={card} detail={detail} />
      </div>
    </TaskFiles>
  )
}

function Ancestor({ number }: { number: number }) {
  return (
    <button type="button" onClick={() => enterPanel(number)}>
      <span className="clip">{useCard(number)?.title ?? `#${number}`}</span>
      <ChevronRight size={12} />
    </button>
  )
}
