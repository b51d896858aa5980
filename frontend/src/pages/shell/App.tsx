import { lazy, Suspense } from 'react'
import { deferred } from '@/lib/deferred'
import { AnchoredPopups } from '@/ui/anchored'
import { Dialogs } from '@/ui/Dialog'
import { DragArea } from '@/ui/drag/DragArea'
import { ErrorBoundary } from '@/ui/ErrorBoundary'
import { TaskLinks } from '@/ui/markdown/taskLinks'
import { Pending } from '@/ui/Page'
import { Toasts } from '@/ui/toast'
import { useView } from '@/state/currentView'
import { useCurrentBoard, useLocation } from '@/state/navigation'
import { TaskLink } from '@/features/badges/TaskLink'
import { ProblemBanner } from '@/features/data/FileProblem'
import { ReminderBars } from '@/features/reminders/ReminderBars'
import { BoardPage } from '@/pages/BoardPage'
import { WelcomePage } from '@/pages/WelcomePage'
import styles from './App.module.css'
import { Sidebar } from './Sidebar'

const AgendaPage = deferred(async () => (await import('@/pages/AgendaPage')).AgendaPage)
const ArchivePage = deferred(async () => (await import('@/pages/ArchivePage')).ArchivePage)
const DashboardPage = deferred(async () => (await import('@/pages/DashboardPage')).DashboardPage)
const FieldsPage = deferred(async () => (await import('@/pages/FieldsPage')).FieldsPage)
const SettingsPage = deferred(async () => (await import('@/pages/SettingsPage')).SettingsPage)
const TrashPage = deferred(async () => (await import('@/pages/TrashPage')).TrashPage)

// The editor is a third of the code, and a board doesn't need it.
const ActivityPage = lazy(() => import('@/pages/ActivityPage'))
const ImportPage = lazy(() => import('@/pages/ImportPage'))
const ReportPage = lazy(() => import('@/pages/ReportPage'))
const SyncPage = lazy(() => import('@/pages/SyncPage'))

export function App() {
  const page = useLocation((location) => location.page)
  return (
    <TaskLinks value={TaskLink}>
      <DragArea>
        <div className={styles.app}>
          <Sidebar />
          <main className={styles.main}>
            <ProblemBanner />
            <ErrorBoundary key={page}>
              <Suspense fallback={<Pending />}>
                <CurrentPage />
              </Suspense>
            </ErrorBoundary>
            <ReminderBars />
          </main>
        </div>
        <Dialogs />
        <AnchoredPopups />
        <Toasts />
      </DragArea>
    </TaskLinks>
  )
}

function CurrentPage() {
  const page = useLocation((location) => location.page)
  const board = useCurrentBoard()
  const view = useView(({ key }) => key)
  if (page === 'import') return <ImportPage />
  if (page === 'trash') return <TrashPage />
  if (page === 'settings') return <SettingsPage />
  if (page === 'agenda') return <AgendaPage />
  if (page === 'dashboard') return <DashboardPage />
  if (!board) return <WelcomePage />
  if (page === 'activity') return <ActivityPage key={board.id} board={board} />
  if (page === 'report') return <ReportPage />
  if (page === 'archive') return <ArchivePage key={board.id} board={board} />
  if (page === 'sync') return <SyncPage key={board.id} board={board} />
  if (page === 'fields') return <FieldsPage key={board.id} board={board} />
  return <BoardPage key={view} />
}
