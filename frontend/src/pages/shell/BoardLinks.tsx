import { Layers } from 'lucide-react'
import { memo, type ReactNode, useRef } from 'react'
import { useWorkspace } from '@/api/queries'
import type { Board, View } from '@/api/types'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { type DragHandle, type DragKind, useDragItem, useDropZone } from '@/ui/drag/items'
import { type MenuEntry, RowMenu, useRowMenu } from '@/ui/Menu'
import { useView } from '@/state/currentView'
import { BOARD_PAGES, goToBoard, useCurrentBoard, useLocation } from '@/state/navigation'
import { openSavedView } from '@/state/openView'
import { prefetchBoard } from '@/state/viewQueries'
import { boardMenu, moveBoard } from '@/features/boards/boardActions'
import { Changed } from '@/features/views/ViewControls'
import { moveView, viewMenu } from '@/features/views/viewActions'
import styles from './Sidebar.module.css'

export function BoardLinks({ kind, title, boards }: { kind: DragKind; title: string; boards: Board[] }) {
  const { area, listRef } = useDropZone('sidebar', { kind, axis: 'y', onDrop: moveBoard })
  return (
    <div className={styles.group} {...area}>
      <h2>{title}</h2>
      <ul ref={listRef}>
        {boards.map((board) => (
          <BoardLink key={board.id} kind={kind} board={board} />
        ))}
      </ul>
    </div>
  )
}

function BoardLink({ kind, board }: { kind: DragKind; board: Board }) {
  const { item, handle } = useDragItem(kind, board.id)
  return (
    <li {...item}>
      <BoardEntry board={board} handle={handle} />
      <ViewLinks boardId={board.id} />
    </li>
  )
}

const BoardEntry = memo(({ board, handle }: { board: Board; handle: DragHandle }) => {
  const inBuiltIn = useView(({ builtIn }) => builtIn !== undefined)
  const onBoard = useLocation(({ page }) => (page === 'board' ? inBuiltIn : BOARD_PAGES.includes(page)))
  const current = useCurrentBoard()?.id === board.id && onBoard
  return (
    <Link
      name={board.name}
      current={current}
      prefetch={() => prefetchBoard(board.id)}
      open={() => goToBoard(board.id)}
      menu={() => boardMenu(board)}
      handle={handle}
    >
      <Dot color={board.color} />
      <span className="clip">{board.name}</span>
    </Link>
  )
})

/** A board's saved views or, for no board, those that span boards. */
export function ViewLinks({ boardId }: { boardId: string }) {
  const views = useWorkspace().views.filter((view) => view.boardId === boardId)
  const kind = `view${boardId}` as const
  const { area, listRef } = useDropZone('sidebar', { kind, axis: 'y', onDrop: moveView })
  if (views.length === 0) return null
  return (
    <ul ref={listRef} className={boardId && styles.nested} {...area}>
      {views.map((view) => (
        <ViewLink key={view.id} kind={kind} view={view} />
      ))}
    </ul>
  )
}

function ViewLink({ kind, view }: { kind: DragKind; view: View }) {
  const { item, handle } = useDragItem(kind, view.id)
  const shown = useView(({ key }) => key === view.id)
  const differs = useView((current) => current.differs)
  const current = useLocation(({ page }) => page === 'board') && shown
  return (
    <li {...item}>
      <Link
        name={view.name}
        current={current}
        open={() => openSavedView(view.id)}
        menu={() => viewMenu(view)}
        handle={handle}
      >
        {view.boardId === '' && <Layers className="soft" size={14} />}
        <span className="clip">{view.name}</span>
        {current && differs && <Changed />}
      </Link>
    </li>
  )
}

interface LinkProps {
  name: string
  current: boolean
  prefetch?: () => void
  open: () => void
  menu: () => MenuEntry[]
  handle: DragHandle
  children: ReactNode
}

function Link({ name, current, prefetch, open, menu: entries, handle, children }: LinkProps) {
  const { t } = useTranslation()
  const menu = useRowMenu()
  const ref = useRef<HTMLButtonElement>(null)
  return (
    <div className={styles.link} {...handle} {...menu.row}>
      <button
        ref={ref}
        type="button"
        className={styles.entry}
        aria-current={current && 'page'}
        title={name}
        onPointerDown={({ button }) => button === 0 && prefetch?.()}
        onClick={open}
      >
        {children}
      </button>
      <RowMenu
        {...menu.state}
        entries={entries}
        finalFocus={ref}
        button={{ className: styles.more, label: t('common.actionsFor', { name }) }}
      />
    </div>
  )
}
