import type { ReactNode } from 'react'
import { useCard, useTaskDetail } from '@/api/queries'
import type { Board } from '@/api/types'
import { deferred } from '@/lib/deferred'
import { useTranslation } from '@/locales'
import { Pending } from '@/ui/Page'
import type { Command } from '@/state/commands'
import { closePanel } from '@/state/focus'
import { useLocation } from '@/state/navigation'
import styles from './TaskPanel.module.css'

const Content = deferred(async () => (await import('./Content')).Content)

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

export const panelCommands = {
  closePanel: {
    name: 'commands.closePanel',
    keys: ['Escape'],
    available: () => useLocation.getState().task !== undefined,
    run: closePanel,
  },
} satisfies Record<string, Command>
