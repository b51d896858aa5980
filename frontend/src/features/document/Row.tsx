import { Plus } from 'lucide-react'
import { type CSSProperties, type MouseEvent, memo } from 'react'
import { useCard } from '@/api/queries'
import type { Block, Card, Source } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { focusTask } from '@/state/focus'
import { Illustrated } from '@/features/attachments/Illustrated'
import {
  Assignee,
  Beneath,
  Blocked,
  CitedProgress,
  DueDate,
  Progress,
  SyncMark,
  WontDo,
} from '@/features/badges/badges'
import { StateBox } from '@/features/task/StateBox'
import { useTaskRow } from '@/features/task/useTaskRow'
import { openUpdate } from '@/features/update/update'
import { Cells } from './Cells'
import styles from './Document.module.css'
import { itemCommands, setRole } from './documentCommands'
import { useBlock } from './layout'

interface RowProps {
  source: Source
  /** Set for an earlier version. */
  version?: number
  digest: string
  index: number
  task: number
  dimmed: boolean
}

export const Row = memo(({ source, version, digest, index, task, dimmed }: RowProps) => {
  const { t } = useTranslation()
  const block = useBlock(source.id, version, digest, index)
  if (index >= 0 && !block) return <div className={styles.row} />
  if (task !== 0)
    return (
      <TaskRow
        number={task}
        source={source}
        newest={version === undefined}
        block={index < 0 ? undefined : block}
        dimmed={dimmed}
      />
    )
  if (!block) return null
  const convertible = block.kind !== 'text' && version === undefined && source.synced !== ''
  return (
    <div {...shapeOf(block, dimmed)}>
      <span className={styles.state} data-bullet={block.kind === 'item' && !block.bullet && !block.cells} />
      <Text source={source} block={block} newest={version === undefined} />
      <span className={styles.margin}>
        {convertible && (
          <Button
            look="quiet"
            icon={Plus}
            className={styles.onHover}
            aria-label={t('document.makeTaskOf', { title: block.title })}
            onClick={async () => focusTask((await setRole(block.line, 'task'))?.number)}
          >
            {t('document.makeTask')}
          </Button>
        )}
      </span>
    </div>
  )
})

const DEEPEST = 6

const shapeOf = (block: Block | undefined, dimmed: boolean) => ({
  className: styles.row,
  style: { '--level': Math.min(block?.level ?? 0, DEEPEST) } as CSSProperties,
  'data-kind': block?.kind ?? 'item',
  'data-table': block?.cells && (block.header ? 'header' : 'row'),
  'data-line': block?.line,
  'data-dimmed': dimmed,
})

function Text({ source, block, newest }: { source: Source; block: Block; newest: boolean }) {
  const { kind, level = 0, bullet } = block
  const heading = kind === 'heading' && { role: 'heading', 'aria-level': level + 2 }
  return (
    <div className={styles.text} {...heading}>
      {bullet && <span className="soft">{bullet}</span>}
      <Illustrated source={source} block={block} newest={newest}>
        {block.cells && <Cells block={block} />}
      </Illustrated>
    </div>
  )
}

interface TaskRowProps {
  source: Source
  block?: Block
  newest: boolean
  dimmed: boolean
}

function TaskRow({ number, ...props }: TaskRowProps & { number: number }) {
  const card = useCard(number)
  return card ? <LoadedTaskRow card={card} {...props} /> : <div className={styles.row} />
}

function LoadedTaskRow({ card, source, block, newest, dimmed }: TaskRowProps & { card: Card }) {
  const { t } = useTranslation()
  const { row, opener, menu } = useTaskRow(card, itemCommands, styles.onHover)
  // A shortcut for the pointer, beside the row's own button. Links, controls and selecting text keep their meaning.
  function onClick(event: MouseEvent) {
    const { target, currentTarget, shiftKey } = event
    const isPlain = target instanceof Element && currentTarget.contains(target) && !target.closest('a, input, button')
    if (isPlain && (shiftKey || getSelection()?.isCollapsed)) opener.onClick(event)
  }
  return (
    <div {...shapeOf(block, dimmed)} data-cancelled={card.cancelled} {...row} {...{ onClick }}>
      <button type="button" className={styles.opener} aria-label={card.title} {...opener} />
      <span className={styles.state}>
        <StateBox card={card} />
      </span>
      {block ? (
        <Text source={source} block={block} newest={newest} />
      ) : (
        <p className={`${styles.text} soft`}>
          {card.removed ? card.title : t('document.onBoardOnly', { title: card.title })}
        </p>
      )}
      <span className={styles.margin}>
        <SyncMark card={card} />
        <WontDo card={card} />
        <Blocked card={card} brief />
        <Beneath card={card} />
        {card.due && <DueDate card={card} />}
        <CitedProgress card={card} />
        {!card.cancelled && <Progress card={card} />}
        {(!card.inheritsAssignee || card.parent === 0) && <Assignee id={card.assigneeId} brief />}
        {!block && !card.removed && !card.cancelled && (
          <Button onClick={() => openUpdate({ boardId: source.boardId, source: source.id, task: card.number })}>
            {t('document.add')}
          </Button>
        )}
        {menu}
      </span>
    </div>
  )
}
