import i18next from 'i18next'
import { ArrowDown, ArrowUp, ChevronDown, Layers, Settings2 } from 'lucide-react'
import { cached, useWorkspace } from '@/api/queries'
import { useSteady } from '@/lib/press'
import { inLanguage, useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { menuItem } from '@/state/commands'
import { changeSettings, useView } from '@/state/currentView'
import { useCurrentBoard } from '@/state/navigation'
import { openBuiltInView, openSavedView } from '@/state/openView'
import { exportItem } from '@/features/export/exporting'
import { sortName } from './sorting'
import styles from './ViewControls.module.css'
import { viewMenu } from './viewActions'
import { savedViewCommands } from './viewCommands'

/** Names the view on screen, and offers the board's others. */
export function ViewMenu() {
  const { t } = useTranslation()
  const { views, builtIns } = useWorkspace()
  const home = useCurrentBoard()?.id ?? ''
  const { saved, builtIn, differs } = useSteady(useView())
  const name = saved?.name ?? (builtIn ? inLanguage(builtIn.name) : t('savedViews.unsaved'))
  const entries = (): MenuEntry[] => [
    ...builtIns.map((view) => ({
      label: inLanguage(view.name),
      checked: view.id === builtIn?.id,
      run: () => openBuiltInView(home, view.id),
    })),
    ...views
      .filter(({ boardId }) => boardId === home || boardId === '')
      .map(({ id, name }) => ({ label: name, checked: id === saved?.id, run: () => openSavedView(id) })),
    'separator',
    ...[savedViewCommands.update, savedViewCommands.saveAs, savedViewCommands.reset].map((command) =>
      menuItem(command, undefined),
    ),
    exportItem(t('exports.view'), useView.getState().query),
    saved && { label: t('savedViews.this'), icon: Layers, submenu: viewMenu(saved) },
  ]
  return (
    <Menu
      entries={entries}
      trigger={
        <Button className={styles.choice} data-view-menu aria-label={`${t('savedViews.label')}: ${name}`}>
          <span className="soft">{t('views.label')}</span>
          <span className="clip">{name}</span>
          {differs && <Changed />}
          <ChevronDown className="soft" size={13} />
        </Button>
      }
    />
  )
}

export function Changed() {
  const { t } = useTranslation()
  return (
    <span className={styles.changed} role="img" aria-label={t('savedViews.changed')} title={t('savedViews.changed')} />
  )
}

/** Offered once there is something to save. */
export function SaveButtons() {
  const { t } = useTranslation()
  const { saved, builtIn, differs } = useSteady(useView())
  const { update, saveAs, reset } = savedViewCommands
  if (!differs && (saved || builtIn)) return null
  return (
    <>
      {differs && (
        <Button look="quiet" onClick={reset.run}>
          {t('savedViews.resetShort')}
        </Button>
      )}
      <Button look="quiet" className={styles.save} onClick={saved ? update.run : saveAs.run}>
        {t(saved ? 'savedViews.update' : 'savedViews.save')}
      </Button>
    </>
  )
}

/** A sort shows on the button, as it explains why tasks can't be reordered. */
export function DisplayMenu({ entries }: { entries: () => MenuEntry[] }) {
  const { t } = useTranslation()
  const { sort, descending } = useView((view) => view.settings)
  const name = sortName(sort, useWorkspace().fields)
  const Arrow = descending ? ArrowDown : ArrowUp
  const direction = t(descending ? 'sort.descending' : 'sort.ascending')
  return (
    <Menu
      align="end"
      entries={entries}
      trigger={
        <Button
          className={styles.choice}
          icon={Settings2}
          data-display-menu
          aria-label={name && t('display.sorted', { name, direction })}
        >
          {t('display.title')}
          {name && <span className="clip soft">{name}</span>}
          {name && <Arrow className="soft" size={12} />}
        </Button>
      }
    />
  )
}

export function boardChoices(): MenuEntry[] {
  const { boards, settings } = useView.getState()
  const everyBoard = settings.boards.length === 0
  const chosen = everyBoard ? [] : boards.map(({ id }) => id)
  return [
    { label: i18next.t('savedViews.allBoards'), checked: everyBoard, run: () => changeSettings({ boards: [] }) },
    'separator',
    ...cached.workspace().boards.map(({ id, name, color }) => {
      const checked = chosen.includes(id)
      const others = chosen.filter((other) => other !== id)
      const run = () => changeSettings({ boards: checked && others.length > 0 ? others : [...others, id] })
      return { label: name, color, checked, run }
    }),
  ]
}

export function BoardsMenu() {
  const { t } = useTranslation()
  const all = useWorkspace().boards
  const { boards, settings } = useView()
  if (all.length < 2 && boards.length === all.length) return null
  const name = settings.boards.length === 0 ? t('savedViews.allBoards') : t('counts.boards', { count: boards.length })
  return (
    <Menu
      align="end"
      entries={boardChoices}
      trigger={
        <Button icon={Layers} aria-label={`${t('sidebar.boards')}: ${name}`} title={t('savedViews.span')}>
          {settings.boards.length !== 1 && name}
        </Button>
      }
    />
  )
}
