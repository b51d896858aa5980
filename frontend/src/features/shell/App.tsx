import { lazy, Suspense } from 'react'
import { AnchoredPopups } from '@/ui/anchored'
import { Dialogs } from '@/ui/Dialog'
import { DragArea } from '@/ui/drag/DragArea'
import { Pending } from '@/ui/Page'
import { Toasts } from '@/ui/toast'
import { AgendaPage } from '../agenda/AgendaPage'
import { ArchivePage } from '../archive/ArchivePage'
import { DashboardPage } from '../dashboard/DashboardPage'
import { ProblemBanner } from '../data/FileProblem'
import { FieldsPage } from '../fields/FieldsPage'
import { Welcome } from '../import/Welcome'
import { ReminderBars } from '../reminders/ReminderBars'
import { SettingsPage } from '../settings/SettingsPage'
import { TrashPage } from '../trash/TrashPage'
import { BoardPage } from '../views/BoardPage'
import { useView } from '../views/current'
import styles from './App.module.css'
import { CrashGuard } from './CrashGuard'
import { useCurrentBoard, useLocation } from './navigation'
import { Sidebar } from './Sidebar'

// The editor is a third of the code, and a board doesn't need it.
const ImportPage = lazy(() => import('../import/ImportPage'))
const SyncPage = lazy(() => import('../sync/SyncPage'))

export function App() {
  const page = useLocation((location) => location.page)
  return (
    <DragArea>
      <div className={styles.app}>
        <Sidebar />
        <main className={styles.main}>
          <ProblemBanner />
          <CrashGuard key={page}>
            <Suspense fallback={<Pending />}>
              <CurrentPage />
            </Suspense>
          </CrashGuard>
          <ReminderBars />
        </main>
      </div>
      <Dialogs />
      <AnchoredPopups />
      <Toasts />
    </DragArea>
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
  if (!board) return <Welcome />
  if (page === 'archive') return <ArchivePage key={board.id} board={board} />
  if (page === 'sync') return <SyncPage key={board.id} board={board} />
  if (page === 'fields') return <FieldsPage key={board.id} board={board} />
  return <BoardPage key={view} />
}
