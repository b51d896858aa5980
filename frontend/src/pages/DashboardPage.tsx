import { ChartColumn } from 'lucide-react'
import { useResult, useWorkspace } from '@/api/queries'
import type { Dashboard } from '@/api/types'
import { useTranslation } from '@/locales'
import { Bar, Notice, Pending } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import { Select } from '@/ui/Select'
import { Breakdowns } from '@/features/dashboard/Breakdowns'
import { choose, useChoices } from '@/features/dashboard/choices'
import styles from '@/features/dashboard/Dashboard.module.css'
import { PeriodSection } from '@/features/dashboard/PeriodSection'
import { Section } from '@/features/dashboard/Section'
import { Tile } from '@/features/dashboard/Tile'
import { MilestonesSection } from '@/features/forecast/MilestonesSection'

const TILES = ['open', 'done', 'overdue', 'dueThisWeek', 'blocked'] as const
const ALARMS: Partial<Record<keyof Dashboard, 'red' | 'amber'>> = { overdue: 'red', blocked: 'amber' }

/** How one board, or all of them, are doing. */
export function DashboardPage() {
  const { t } = useTranslation()
  const { boards } = useWorkspace()
  const { board, days, tables } = useChoices()
  const { data, error, isPlaceholderData } = useResult('GetDashboard', { board, days })
  return (
    <>
      <Bar>
        <h1>{t('dashboard.title')}</h1>
        <Select
          label={t('dashboard.by.board.name')}
          value={board}
          onChange={(chosen) => choose({ board: chosen })}
          options={[
            { value: '', label: t('savedViews.allBoards') },
            ...boards.map(({ id, name, color }) => ({ value: id, label: name, color })),
          ]}
        />
        <Segmented
          label={t('dashboard.period')}
          value={days}
          onChange={(chosen) => choose({ days: chosen })}
          options={[7, 30, 90].map((count) => [count, t('dashboard.days', { count })] as const)}
        />
        <span className="end" />
        <Segmented
          label={t('dashboard.showAs')}
          value={tables}
          onChange={(chosen) => choose({ tables: chosen })}
          options={[
            [false, t('dashboard.charts')],
            [true, t('dashboard.tables')],
          ]}
        />
      </Bar>
      {data ? <Figures dashboard={data} outdated={isPlaceholderData} /> : <Pending error={error} />}
    </>
  )
}

function Figures({ dashboard, outdated }: { dashboard: Dashboard; outdated: boolean }) {
  const { t } = useTranslation()
  const { board } = useChoices()
  const { open, done, cancelled, period } = dashboard
  if ([open, done, cancelled, period.whole.created, period.whole.completed].every(({ count }) => count === 0)) {
    return <Notice icon={ChartColumn} title={t('dashboard.empty')} text={t('dashboard.emptyHint')} />
  }
  return (
    <div className={styles.page} aria-busy={outdated}>
      <Section title={t('dashboard.now')} hint={t('dashboard.nowHint')}>
        <div className={styles.tiles}>
          {TILES.map((key) => (
            <Tile key={key} name={t(`dashboard.tiles.${key}`)} figure={dashboard[key]} alarm={ALARMS[key]} />
          ))}
        </div>
      </Section>
      <MilestonesSection board={board} />
      <PeriodSection period={period} />
      <Breakdowns dashboard={dashboard} />
    </div>
  )
}
