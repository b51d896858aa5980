import type { BoardProgress, Dashboard, Share } from '@/api/types'
import { findPriority } from '@/api/vocabulary'
import { useTranslation } from '@/locales'
import { BarChart, type BarRow } from './BarChart'
import { useChoices } from './choices'
import styles from './Dashboard.module.css'
import { FigureTable } from './FigureTable'
import { formatCount, formatPercent } from './format'
import { Panel, Section } from './Section'

export function Breakdowns({ dashboard }: { dashboard: Dashboard }) {
  const { open, done, cancelled, lists, priorities, labels, people, boards } = dashboard
  const { t } = useTranslation()

  function shareRows(shares: Share[], whole: number): BarRow[] {
    const most = shares.reduce((greatest, { tasks }) => Math.max(greatest, tasks.count), 1)
    return shares.map(({ tasks: { count, query }, ...share }) => ({
      ...share,
      query,
      length: count / most,
      value: formatCount(count),
      percent: formatPercent(count, whole),
      detail: t('dashboard.outOf', { part: count, whole }),
    }))
  }
  const progressRow = ({ id, leaves, done, ...board }: BoardProgress): BarRow => ({
    ...board,
    key: id,
    query: leaves.query,
    length: done / Math.max(leaves.count, 1),
    value: `${formatCount(done)}/${formatCount(leaves.count)}`,
    percent: formatPercent(done, leaves.count),
    detail: t('dashboard.doneOutOf', { part: done, whole: leaves.count }),
  })
  function namePriority(share: Share): Share {
    const known = findPriority(share.key)
    return { ...share, name: t(`priorities.${known?.name ?? 'none'}`), color: known?.color ?? '' }
  }
  const namePerson = (share: Share) => ({ ...share, name: share.name || t('people.nobody') })
  const nameLabel = (share: Share) => ({ ...share, name: share.name || t('board.noLane.label') })

  return (
    <Section title={t('dashboard.details')}>
      <div className={styles.breakdowns}>
        <Breakdown by="list" rows={shareRows(lists, open.count + done.count + cancelled.count)} />
        {people.length > 0 && <Breakdown by="person" rows={shareRows(people.map(namePerson), open.count)} />}
        <Breakdown by="priority" rows={shareRows(priorities.map(namePriority), open.count)} />
        <Breakdown by="label" rows={shareRows(labels.map(nameLabel), open.count)} />
        <Breakdown by="board" rows={boards.map(progressRow)} />
      </div>
    </Section>
  )
}

function Breakdown({ by, rows }: { by: 'list' | 'priority' | 'label' | 'person' | 'board'; rows: BarRow[] }) {
  const { t } = useTranslation()
  const { tables } = useChoices()
  const title = t(`dashboard.by.${by}.title`)
  const progress = by === 'board'
  return (
    <Panel title={title} aside={t(`dashboard.by.${by}.of`)}>
      {tables ? (
        <FigureTable
          label={title}
          headings={[
            t(`dashboard.by.${by}.name`),
            t(progress ? 'dashboard.tiles.done' : 'dashboard.tasks'),
            t('dashboard.share'),
          ]}
          rows={rows.map(({ key, name, value, query, percent }) => ({
            key,
            name,
            cells: [{ text: value, query }],
            note: percent,
          }))}
        />
      ) : (
        <BarChart label={title} rows={rows} progress={progress} />
      )}
    </Panel>
  )
}
