import { ChevronRight, Ellipsis, ExternalLink, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCard, useTaskDetail } from '@/api/queries'
import type { Board, Card, TaskDetail } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Chip } from '@/ui/Chip'
import { Menu } from '@/ui/Menu'
import { Pending } from '@/ui/Page'
import type { Command } from '@/state/commands'
import { closePanel, enterPanel } from '@/state/focus'
import { useLocation } from '@/state/navigation'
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

/** It closes when its task leaves these boards. */
export function TaskPanel({ boards }: { boards: Board[] }): ReactNode {
  const number = useLocation(({ task }) => task)
  return number && <OpenPanel number={number} boards={boards} />
}

function OpenPanel({ number, boards }: { number: number; boards: Board[] }) {
  const { t } = useTranslation()
  const card = useCard(number)
  const { data: detail, error } = useTaskDetail(number)
  if (card === null || card?.trashed || (card && !boards.some(({ id }) => id === card.boardId))) return null
  return (
    <aside className={styles.panel} aria-label={t('task.panel')} data-task-panel={number} tabIndex={-1}>
      {card && detail ? <Content key={number} card={card} detail={detail} /> : <Pending error={error} />}
    </aside>
  )
}

function Content({ card, detail }: { card: Card; detail: TaskDetail }) {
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

export const panelCommands = {
  closePanel: {
    name: 'commands.closePanel',
    keys: ['Escape'],
    available: () => useLocation.getState().task !== undefined,
    run: closePanel,
  },
} satisfies Record<string, Command>
