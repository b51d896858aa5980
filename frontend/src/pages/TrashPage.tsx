import i18next from 'i18next'
import { Columns3, SquareKanban, StickyNote, Trash2 } from 'lucide-react'
import { write } from '@/api/client'
import { useTrash } from '@/api/queries'
import type { TrashItem } from '@/api/types'
import { formatWhen, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { confirmDanger } from '@/ui/ask'
import { Button } from '@/ui/Button'
import { Bar, Notice, Pending } from '@/ui/Page'
import styles from '@/ui/rows.module.css'
import { showProblem, showToast } from '@/ui/toast'
import { VirtualRows } from '@/ui/VirtualRows'
import { mutate } from '@/features/undo/mutate'

const ROW_HEIGHT = 40
const byId = (item: TrashItem) => item.id

function restore({ kind, id, number }: TrashItem) {
  if (kind === 'board') return mutate('UntrashBoard', { board: id })
  return kind === 'list' ? mutate('UntrashList', { list: id }) : mutate('UntrashTasks', { numbers: [number] })
}

function purge(items: TrashItem[], title: string) {
  const { t } = i18next
  const spared = items.reduce((sum, item) => sum + item.spared, 0)
  const tasks = items.reduce((sum, item) => sum + item.tasks + Number(item.kind === 'task'), 0) - spared
  const warning = tasks > 1 ? t('trash.warningOfTasks', { count: tasks }) : t('trash.warning')
  confirmDanger({
    title,
    text: spared > 0 ? t('trash.spared', { warning, count: spared }) : warning,
    action: t('trash.purge'),
    run: () =>
      write('Purge', { ids: items.map(byId) }).then(() => showToast({ message: t('trash.purged') }), showProblem),
  })
}

export function TrashPage() {
  const { t } = useTranslation()
  const { data: items, error } = useTrash()
  return (
    <>
      <Bar>
        <h1>{t('trash.title')}</h1>
        {items?.[0] && (
          <Button className="end" onClick={() => purge(items, t('trash.confirmAll', { count: items.length }))}>
            {t('trash.purgeAll')}
          </Button>
        )}
      </Bar>
      {!items && <Pending error={error} />}
      {items?.length === 0 && <Notice icon={Trash2} title={t('trash.empty')} text={t('trash.emptyHint')} />}
      {items?.[0] && (
        <VirtualRows className={styles.list} label={t('trash.title')} items={items} keyOf={byId} rowHeight={ROW_HEIGHT}>
          {(item) => <Row item={item} />}
        </VirtualRows>
      )}
    </>
  )
}

function Row({ item }: { item: TrashItem }) {
  const { t } = useTranslation()
  const today = useToday()
  const { kind, name, board, number, tasks: count } = item
  const [Icon, what] =
    kind === 'task'
      ? [StickyNote, t('trash.task', { number, board })]
      : kind === 'list'
        ? [Columns3, t('trash.list', { board })]
        : [SquareKanban, t('trash.board')]
  const holding = count > 0 && t(kind === 'task' ? 'counts.subtasks' : 'counts.tasks', { count })
  return (
    <div className={styles.row}>
      <Icon className="soft" size={15} />
      <span className={styles.name}>{name}</span>
      <span className={styles.detail}>
        {[what, holding, formatWhen(item.trashed, today)].filter(Boolean).join(' · ')}
      </span>
      <Button className="end" onClick={() => restore(item)}>
        {t('trash.restore')}
      </Button>
      <Button look="quiet" onClick={() => purge([item], t('trash.confirmOne', { name }))}>
        {t('trash.purge')}
      </Button>
    </div>
  )
}
