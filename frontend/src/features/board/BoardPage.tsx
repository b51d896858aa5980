import { Archive, Ellipsis, NotebookText, Plus, Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useBoard } from '@/api/queries'
import type { Board, BoardView } from '@/api/types'
import { Button, IconButton } from '@/ui/Button'
import { useDropZone } from '@/ui/drag/hooks'
import { Menu } from '@/ui/Menu'
import { Bar, Panes, Pending } from '@/ui/Page'
import { openImport } from '../import/intake'
import { showNotes } from '../notes/Notes'
import { appCommands } from '../shell/appCommands'
import { goTo } from '../shell/navigation'
import styles from './BoardPage.module.css'
import { boardMenu, starBoard } from './boardActions'
import { Column } from './Column'
import { createList, moveList } from './listActions'

export function BoardPage({ board, panel }: { board: Board; panel: ReactNode }) {
  const { t } = useTranslation()
  const { data: view, error } = useBoard(board.id)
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
        <span className="end" />
        {view?.sources[0] && (
          <Button look="quiet" icon={NotebookText} onClick={() => showNotes(view.sources)}>
            {t('notes.title')}
          </Button>
        )}
        <Button look="quiet" icon={Archive} onClick={() => goTo('archive')}>
          {t('archive.title')} {view?.archived.length || ''}
        </Button>
        <Button onClick={() => openImport(board.id)}>{t('commands.import')}</Button>
        <Button look="primary" onClick={appCommands.newTask.run}>
          {t('commands.newTask')}
        </Button>
      </Bar>
      <Panes>
        {view ? <Columns view={view} /> : <Pending error={error} />}
        {panel}
      </Panes>
    </>
  )
}

function Columns({ view }: { view: BoardView }) {
  const { t } = useTranslation()
  const boardId = view.board.id
  const { area, listRef } = useDropZone(boardId, {
    kind: 'list',
    axis: 'x',
    onDrop: (id, place) => moveList(boardId, id, place),
  })
  return (
    <div className={styles.scroller} {...area}>
      <div ref={listRef} className={styles.columns}>
        {view.columns.map((column) => (
          <Column key={column.list.id} column={column} />
        ))}
        <IconButton className={styles.addList} icon={Plus} label={t('list.new')} onClick={() => createList(boardId)} />
      </div>
    </div>
  )
}
