import { Archive, Ellipsis, NotebookText, Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useBoard } from '@/api/queries'
import type { Board } from '@/api/types'
import { changeViewOptions, useViewOptions } from '@/api/viewOptions'
import { Button, IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { Bar, Panes, Pending } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import { boardMenu, starBoard } from '../board/boardActions'
import { Kanban, KanbanTools } from '../board/Kanban'
import { CalendarTools } from '../calendar/CalendarTools'
import { CalendarView } from '../calendar/CalendarView'
import { GanttTools } from '../gantt/GanttTools'
import { GanttView } from '../gantt/GanttView'
import { openImport } from '../import/intake'
import { showNotes } from '../notes/Notes'
import { BulkBar } from '../selection/BulkBar'
import { appCommands } from '../shell/appCommands'
import { goTo } from '../shell/navigation'
import { TableTools } from '../table/TableTools'
import { TableView } from '../table/TableView'
import styles from './BoardPage.module.css'

const VIEWS = {
  board: { Tools: KanbanTools, View: Kanban },
  table: { Tools: TableTools, View: TableView },
  gantt: { Tools: GanttTools, View: GanttView },
  calendar: { Tools: CalendarTools, View: CalendarView },
}

/** One board, in whichever view it was left. */
export function BoardPage({ board, panel }: { board: Board; panel: ReactNode }) {
  const { t } = useTranslation()
  const { data: view, error } = useBoard(board.id)
  const kind = useViewOptions(board.id).view
  const { Tools, View } = VIEWS[kind]
  return (
    <>
      <Bar>
        <h1 title={board.name}>{board.name}</h1>
        <IconButton
          className={styles.star}
          icon={Star}
          label={t('common.star')}
          aria-pressed={board.starred}
          onClick={() => starBoard(board, !board.starred)}
        />
        <Menu entries={() => boardMenu(board)} trigger={<IconButton icon={Ellipsis} label={t('board.actions')} />} />
        <Segmented
          label={t('views.label')}
          value={kind}
          onChange={(chosen) => changeViewOptions(board.id, { view: chosen })}
          options={(['board', 'table', 'gantt', 'calendar'] as const).map(
            (option) => [option, t(`views.${option}`)] as const,
          )}
        />
        <span className="end" />
        {view?.sources[0] && (
          <Button look="quiet" className={styles.shrinking} icon={NotebookText} onClick={() => showNotes(view.sources)}>
            <span>{t('notes.title')}</span>
          </Button>
        )}
        <Button look="quiet" className={styles.shrinking} icon={Archive} onClick={() => goTo('archive')}>
          <span>{t('archive.title')}</span> {view?.archived.length || ''}
        </Button>
        <Button onClick={() => openImport(board.id)}>{t('commands.import')}</Button>
        <Button look="primary" onClick={appCommands.newTask.run}>
          {t('commands.newTask')}
        </Button>
      </Bar>
      <Bar className={styles.tools}>
        <Tools boardId={board.id} />
        {view && <BulkBar view={view} />}
      </Bar>
      <Panes>
        <div className={styles.view}>{view ? <View view={view} /> : <Pending error={error} />}</div>
        {panel}
      </Panes>
    </>
  )
}
