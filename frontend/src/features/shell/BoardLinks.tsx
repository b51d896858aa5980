import { Ellipsis } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import type { Board } from '@/api/types'
import { IconButton } from '@/ui/Button'
import { Dot } from '@/ui/Chip'
import { type DragKind, useDragItem, useDropZone } from '@/ui/drag/hooks'
import { Menu, useRowMenu } from '@/ui/Menu'
import { boardMenu, moveBoard } from '../board/boardActions'
import { goToBoard, useCurrentBoard, useLocation } from './navigation'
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
  const { t } = useTranslation()
  const { item, handle } = useDragItem(kind, board.id)
  const menu = useRowMenu()
  const onBoard = useLocation(({ page }) => page === 'board' || page === 'archive')
  const current = useCurrentBoard()?.id === board.id && onBoard
  return (
    <li className={styles.board} {...item} {...handle} {...menu.row}>
      <button
        type="button"
        className={styles.entry}
        aria-current={current && 'page'}
        title={board.name}
        onClick={() => goToBoard(board.id)}
      >
        <Dot color={board.color} />
        <span className="clip">{board.name}</span>
      </button>
      <Menu
        {...menu.state}
        entries={() => boardMenu(board)}
        trigger={
          <IconButton className={styles.more} icon={Ellipsis} label={t('common.actionsFor', { name: board.name })} />
        }
      />
    </li>
  )
}
