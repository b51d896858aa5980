import { Archive, ArrowLeft, SearchX } from 'lucide-react'
import { useMemo, useState } from 'react'
import { useBoardExtras, useCard, useSearch } from '@/api/queries'
import type { Board, Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Chip } from '@/ui/Chip'
import { Bar, Notice, Panes, Pending } from '@/ui/Page'
import styles from '@/ui/rows.module.css'
import { TextField } from '@/ui/TextField'
import { VirtualRows } from '@/ui/VirtualRows'
import { useRevealed } from '@/state/focus'
import { goTo } from '@/state/navigation'
import { useShownTasks } from '@/state/shownTasks'
import { Labels, Progress, reference } from '@/features/badges/badges'
import { TaskPanel } from '@/features/panel/TaskPanel'
import { taskCommands } from '@/features/task/taskCommands'
import { useTaskRow } from '@/features/task/useTaskRow'

const ROW_HEIGHT = 40

export function ArchivePage({ board }: { board: Board }) {
  const { t } = useTranslation()
  const [text, setText] = useState('')
  const searching = text.trim() !== ''
  const all = useBoardExtras(board.id)
  const found = useSearch({ boards: [board.id], text, archived: 'only', most: -1 }, searching).data
  const hits = useMemo(() => found?.map(({ number }) => number), [found])
  const numbers = (searching && hits) || all.data?.archived
  return (
    <>
      <Bar>
        <IconButton icon={ArrowLeft} label={t('archive.back')} onClick={() => goTo('board')} />
        <h1>{t('archive.of', { name: board.name })}</h1>
        <TextField className="end" label={t('archive.search')} value={text} onChange={setText} />
      </Bar>
      <Panes>
        {numbers ? <Archived numbers={numbers} searching={searching} /> : <Pending error={all.error} />}
        <TaskPanel boards={[board]} />
      </Panes>
    </>
  )
}

function Archived({ numbers, searching }: { numbers: number[]; searching: boolean }) {
  const { t } = useTranslation()
  const reveal = useRevealed(numbers)
  useShownTasks(numbers)
  if (numbers.length === 0) {
    if (searching) return <Notice icon={SearchX} title={t('task.noMatch')} />
    return <Notice icon={Archive} title={t('archive.empty')} text={t('archive.emptyHint')} />
  }
  return (
    <VirtualRows
      className={styles.list}
      label={t('archive.title')}
      items={numbers}
      keyOf={Number}
      rowHeight={ROW_HEIGHT}
      reveal={reveal}
    >
      {(number) => <Row number={number} />}
    </VirtualRows>
  )
}

function Row({ number }: { number: number }) {
  const card = useCard(number)
  return card ? <LoadedRow card={card} /> : <div className={styles.row} />
}

function LoadedRow({ card }: { card: Card }) {
  const { t } = useTranslation()
  const { row, opener, menu } = useTaskRow(card, {})
  return (
    <div className={styles.row} {...row}>
      <button type="button" className={styles.name} {...opener}>
        {card.title}
      </button>
      <span className={styles.detail}>{reference(card)}</span>
      {card.done && <Chip color="teal">{t('task.done')}</Chip>}
      <Labels ids={card.labelIds} most={2} />
      <span className="end" />
      <Progress card={card} />
      <Button tabIndex={-1} onClick={() => taskCommands.unarchive.run(card)}>
        {t('commands.unarchive')}
      </Button>
      {menu}
    </div>
  )
}
