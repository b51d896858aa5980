import { Archive, Ellipsis, FileChartLine, Plus, Star } from 'lucide-react'
import { useBoardExtras } from '@/api/queries'
import type { Board } from '@/api/types'
import { deferred } from '@/lib/deferred'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { Bar, Header, Panes } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import { changeSettings, useView } from '@/state/currentView'
import { goToPageOf } from '@/state/navigation'
import { VIEW_TYPES } from '@/state/viewSettings'
import { boardMenu, starBoard } from '@/features/boards/boardActions'
import { FilterBar } from '@/features/filter/FilterBar'
import { BoardOutlook } from '@/features/forecast/MilestoneButton'
import { MilestonePanel } from '@/features/forecast/MilestonePanel'
import { KanbanView } from '@/features/kanban/Kanban'
import { TaskPanel } from '@/features/panel/TaskPanel'
import { reportCommands } from '@/features/report/reportCommands'
import { BulkBar } from '@/features/selection/BulkBar'
import { SyncButton } from '@/features/sync/LinkBar'
import { BoardsMenu, DisplayMenu, SaveButtons, ViewMenu } from '@/features/views/ViewControls'
import { viewCommands } from '@/features/views/viewCommands'
import styles from './BoardPage.module.css'
import { displayMenu } from './displayMenu'

const CalendarTools = deferred(async () => (await import('@/features/calendar/CalendarTools')).CalendarTools)
const CalendarView = deferred(async () => (await import('@/features/calendar/CalendarView')).CalendarView)
const DocumentTools = deferred(async () => (await import('@/features/document/DocumentTools')).DocumentTools)
const DocumentView = deferred(async () => (await import('@/features/document/DocumentView')).DocumentView)
const GanttTools = deferred(async () => (await import('@/features/gantt/GanttTools')).GanttTools)
const GanttView = deferred(async () => (await import('@/features/gantt/GanttView')).GanttView)
const TableView = deferred(async () => (await import('@/features/table/TableView')).TableView)

const VIEWS = {
  board: { View: KanbanView, Tools: undefined },
  table: { View: TableView, Tools: undefined },
  gantt: { View: GanttView, Tools: GanttTools },
  calendar: { View: CalendarView, Tools: CalendarTools },
  document: { View: DocumentView, Tools: DocumentTools },
}

/** The current view, of one board or of several. */
export function BoardPage() {
  const { t } = useTranslation()
  const board = useView((view) => view.board)
  const boards = useView((view) => view.boards)
  const type = useView((view) => view.settings.type)
  const { View, Tools } = VIEWS[type]
  return (
    <>
      <Header end={<HeaderButtons />}>
        {board ? <BoardTitle board={board} /> : <SpanningTitle />}
        <Segmented
          label={t('views.type')}
          value={type}
          onChange={(chosen) => changeSettings({ type: chosen })}
          options={VIEW_TYPES.map((option) => [option, t(`views.${option}`)] as const)}
        />
      </Header>
      <Bar className={styles.tools}>
        <ViewMenu />
        <FilterBar />
        <div className={styles.arrangement}>
          <SaveButtons />
          <BoardsMenu />
          {type !== 'document' && <DisplayMenu entries={displayMenu} />}
        </div>
        <BulkBar boards={boards} />
      </Bar>
      {Tools && (
        <Bar className={styles.tools}>
          <Tools />
        </Bar>
      )}
      <Panes>
        <div className={styles.view}>
          <View />
        </div>
        <MilestonePanel />
        <TaskPanel boards={boards} />
      </Panes>
    </>
  )
}

function BoardTitle({ board }: { board: Board }) {
  const { t } = useTranslation()
  return (
    <>
      <h1 title={board.name}>{board.name}</h1>
      <IconButton
        className={styles.star}
        icon={Star}
        label={t('common.star')}
        aria-pressed={board.starred}
        onClick={() => starBoard(board, !board.starred)}
      />
      <Menu entries={() => boardMenu(board)} trigger={<IconButton icon={Ellipsis} label={t('board.actions')} />} />
    </>
  )
}

function SpanningTitle() {
  const { t } = useTranslation()
  const { saved, settings, boards } = useView()
  const spanned = settings.boards.length > 0 ? boards.map(({ name }) => name).join(', ') : t('savedViews.allBoards')
  return <h1 title={spanned}>{saved?.name ?? (spanned || t('counts.boards', { count: 0 }))}</h1>
}

function HeaderButtons() {
  const { t } = useTranslation()
  const board = useView((view) => view.board)
  const disabled = useView((view) => view.boards.length === 0)
  return (
    <>
      {board && <BoardOutlook board={board.id} />}
      {board && <BoardButtons id={board.id} />}
      <Button
        className={styles.shrinking}
        icon={FileChartLine}
        title={t('report.button')}
        disabled={disabled}
        onClick={reportCommands.report.run}
      >
        <span>{t('report.button')}</span>
      </Button>
      <Button
        look="primary"
        className={styles.shrinking}
        icon={Plus}
        title={t('commands.newTask')}
        disabled={disabled}
        onClick={viewCommands.newTask.run}
      >
        <span>{t('commands.newTask')}</span>
      </Button>
    </>
  )
}

function BoardButtons({ id }: { id: string }) {
  const { t } = useTranslation()
  const { sources = [], archived = [] } = useBoardExtras(id).data ?? {}
  return (
    <>
      {sources.some(({ synced }) => synced) && <SyncButton boardId={id} className={styles.shrinking} />}
      {archived.length > 0 && (
        <Button
          look="quiet"
          className={styles.shrinking}
          icon={Archive}
          title={t('archive.title')}
          onClick={() => goToPageOf(id, 'archive')}
        >
          <span>{t('archive.title')}</span> {archived.length}
        </Button>
      )}
    </>
  )
}
