import { FileInput, Keyboard, type LucideIcon, Plus, Settings, Trash2 } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { useStatus } from '@/api/client'
import { useWorkspace } from '@/api/queries'
import { keyLabel } from '@/lib/keyboard'
import { Dot } from '@/ui/Chip'
import logo from '@/ui/logo.svg'
import { appCommands } from './appCommands'
import { BoardLinks } from './BoardLinks'
import type { Command } from './commands'
import { goTo, type Page, useLocation } from './navigation'
import styles from './Sidebar.module.css'

export function Sidebar() {
  const { t } = useTranslation()
  const { boards } = useWorkspace()
  const starred = boards.filter((board) => board.starred)
  return (
    <nav className={styles.sidebar} aria-label={t('sidebar.label')}>
      <p className={styles.brand}>
        <img src={logo} alt="" width={20} height={20} draggable={false} />
        Slipway
      </p>
      <Entry icon={FileInput} command={appCommands.import} page="import" />
      <div className={styles.boards}>
        {starred.length > 0 && <BoardLinks kind="starredBoard" title={t('sidebar.starred')} boards={starred} />}
        <BoardLinks kind="board" title={t('sidebar.boards')} boards={boards.filter((board) => !board.starred)} />
        <Entry icon={Plus} command={appCommands.newBoard} />
      </div>
      <Entry icon={Trash2} command={{ name: 'trash.title', run: () => goTo('trash') }} page="trash" />
      <Entry icon={Keyboard} command={appCommands.help} />
      <Entry icon={Settings} command={appCommands.settings} page="settings" />
      <SaveStatus />
    </nav>
  )
}

function Entry({ icon: Icon, command, page }: { icon: LucideIcon; command: Command; page?: Page }) {
  const { t } = useTranslation()
  const current = useLocation((location) => location.page === page)
  return (
    <button type="button" className={styles.entry} aria-current={current && 'page'} onClick={() => command.run()}>
      <Icon size={14} />
      <span className="clip">{t(command.name)}</span>
      {command.keys?.[0] && <kbd aria-hidden>{keyLabel(command.keys[0])}</kbd>}
    </button>
  )
}

const STATUS_COLORS = { offline: 'red', saved: 'teal', saving: 'gray' }

function SaveStatus() {
  const { t } = useTranslation()
  const status = useStatus(({ offline, saved }) => (offline ? 'offline' : saved ? 'saved' : 'saving'))
  return (
    <p className={styles.status} title={t(`status.${status}Hint`)}>
      <Dot color={STATUS_COLORS[status]} />
      {t(`status.${status}`)}
    </p>
  )
}
