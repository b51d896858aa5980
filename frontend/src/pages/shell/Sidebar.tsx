import {
  CalendarCheck,
  ChartColumn,
  FileInput,
  Keyboard,
  type LucideIcon,
  Plus,
  Search,
  Settings,
  SquarePen,
  Trash2,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { useCount, useWorkspace } from '@/api/queries'
import { keyLabel } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import logo from '@/ui/logo.svg'
import type { Command } from '@/state/commands'
import { type Page, useLocation } from '@/state/navigation'
import { SaveStatus } from '@/features/data/SaveStatus'
import { BoardLinks, ViewLinks } from './BoardLinks'
import { appCommands } from './commands'
import styles from './Sidebar.module.css'

export function Sidebar() {
  const { t } = useTranslation()
  const { boards, views } = useWorkspace()
  const starred = boards.filter((board) => board.starred)
  return (
    <nav className={styles.sidebar} aria-label={t('sidebar.label')}>
      <p className={styles.brand}>
        <img src={logo} alt="" width={20} height={20} draggable={false} />
        Slipway
      </p>
      <Entry icon={Search} command={appCommands.palette} />
      <Entry icon={SquarePen} command={appCommands.capture} />
      <Entry icon={CalendarCheck} command={appCommands.agenda} page="agenda">
        <OverdueCount />
      </Entry>
      <Entry icon={ChartColumn} command={appCommands.dashboard} page="dashboard" />
      <Entry icon={FileInput} command={appCommands.import} page="import" />
      <div className={styles.boards}>
        {starred.length > 0 && <BoardLinks kind="starredBoard" title={t('sidebar.starred')} boards={starred} />}
        <BoardLinks kind="board" title={t('sidebar.boards')} boards={boards.filter((board) => !board.starred)} />
        <Entry icon={Plus} command={appCommands.newBoard} />
        {views.some(({ boardId }) => boardId === '') && (
          <div className={styles.group}>
            <h2>{t('sidebar.spanning')}</h2>
            <ViewLinks boardId="" />
          </div>
        )}
      </div>
      <Entry icon={Trash2} command={appCommands.trash} page="trash" />
      <Entry icon={Keyboard} command={appCommands.help} />
      <Entry icon={Settings} command={appCommands.settings} page="settings" />
      <SaveStatus className={styles.status} />
    </nav>
  )
}

interface EntryProps {
  icon: LucideIcon
  command: Command
  page?: Page
  children?: ReactNode
}

function Entry({ icon: Icon, command, page, children }: EntryProps) {
  const { t } = useTranslation()
  const current = useLocation((location) => location.page === page)
  return (
    <button type="button" className={styles.entry} aria-current={current && 'page'} onClick={() => command.run()}>
      <Icon size={14} />
      <span className="clip">{t(command.name)}</span>
      {children}
      {command.keys?.[0] && <kbd aria-hidden>{keyLabel(command.keys[0])}</kbd>}
    </button>
  )
}

const OVERDUE = { boards: [], filter: [{ key: 'is', values: ['overdue'] }], sort: '', descending: false }

function OverdueCount() {
  const { t } = useTranslation()
  const count = useCount(OVERDUE)
  if (!count) return null
  return (
    <Chip color="red" title={t('agenda.overdueCount', { count })}>
      {count}
    </Chip>
  )
}
