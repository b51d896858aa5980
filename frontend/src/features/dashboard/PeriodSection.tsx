import type { Period } from '@/api/types'
import { dayNumber } from '@/lib/days'
import { useTranslation } from '@/locales'
import { BurnUp } from './BurnUp'
import { useChoices } from './choices'
import styles from './Dashboard.module.css'
import { FigureTable } from './FigureTable'
import { FlowChart, Legend, SERIES } from './FlowChart'
import { formatCount, formatDuration, formatSpan } from './format'
import { Panel, Section } from './Section'
import { Tile } from './Tile'

export function PeriodSection({ period: { whole, spans, medianSeconds } }: { period: Period }) {
  const { t } = useTranslation()
  const { tables } = useChoices()
  const days = dayNumber(whole.last) - dayNumber(whole.first) + 1
  const unit = spans.length < days ? 'week' : 'day'
  const title = t(`dashboard.flow.${unit}`)
  return (
    <Section
      title={t('dashboard.lastDays', { count: days })}
      hint={t('dashboard.periodHint', { days: formatSpan(whole) })}
    >
      <div className={styles.period}>
        {SERIES.map((series) => (
          <Tile key={series} name={t(`dashboard.${series}`)} figure={whole[series]} />
        ))}
        <Tile
          name={t('dashboard.median')}
          figure={whole.completed}
          value={whole.completed.count > 0 ? formatDuration(medianSeconds) : '–'}
        />
        <Panel key={days} title={title} aside={!tables && <Legend />}>
          {tables ? (
            <FigureTable
              label={title}
              headings={[t(`dashboard.${unit}`), ...SERIES.map((series) => t(`dashboard.${series}`))]}
              rows={spans.toReversed().map((span) => ({
                key: span.first,
                name: formatSpan(span),
                cells: SERIES.map((series) => ({ text: formatCount(span[series].count), query: span[series].query })),
              }))}
            />
          ) : (
            <FlowChart label={title} spans={spans} />
          )}
        </Panel>
      </div>
      <BurnUp />
    </Section>
  )
}
