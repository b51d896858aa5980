import type { Span } from '@/api/types'
import { formatDate, toDate } from '@/lib/days'
import { useSize } from '@/lib/useSize'
import { useTranslation } from '@/locales'
import styles from './FlowChart.module.css'
import { formatCount, formatSpan } from './format'
import { Tooltip } from './Tooltip'
import { roundTicks } from './ticks'
import { useMarks } from './useMarks'

export const SERIES = ['created', 'completed'] as const

const LABEL_WIDTH = 64

export function Legend() {
  const { t } = useTranslation()
  return (
    <ul className={styles.legend}>
      {SERIES.map((series) => (
        <li key={series} className={styles.key} data-series={series}>
          {t(`dashboard.${series}`)}
        </li>
      ))}
    </ul>
  )
}

/** Tasks created and completed, as a pair of bars for each day or week. */
export function FlowChart({ label, spans }: { label: string; spans: Span[] }) {
  const { t } = useTranslation()
  const [{ width }, plot] = useSize()
  const bars = spans.length * SERIES.length
  const { mark, pointed } = useMarks(bars, { start: bars - 1 })
  const most = Math.max(...spans.flatMap((span) => SERIES.map((series) => span[series].count)))
  const ticks = roundTicks(most)
  const top = Math.max(...ticks)
  const labelEvery = Math.ceil((LABEL_WIDTH * spans.length) / (width || 1))

  return (
    <div className={styles.chart}>
      <ol className={styles.ticks} aria-hidden>
        {ticks.map((tick) => (
          <li key={tick}>{formatCount(tick)}</li>
        ))}
      </ol>
      <div
        ref={plot}
        className={styles.plot}
        style={{ backgroundSize: `100% ${100 / (ticks.length - 1)}%` }}
        role="toolbar"
        aria-label={label}
      >
        {spans.map((span, place) => {
          const first = place * SERIES.length
          const current = pointed === undefined ? undefined : SERIES[pointed - first]
          return (
            <div key={span.first} className={styles.span} data-pointed={current}>
              {SERIES.map((series, offset) => (
                <button
                  key={series}
                  aria-label={t(`dashboard.bar.${series}`, { days: formatSpan(span), count: span[series].count })}
                  {...mark(first + offset, span[series].query)}
                >
                  {span[series].count > 0 && (
                    <span data-series={series} style={{ height: `${(100 * span[series].count) / top}%` }} />
                  )}
                </button>
              ))}
              {(spans.length - 1 - place) % labelEvery === 0 && (
                <span className={styles.day} aria-hidden>
                  {formatDate(toDate(span.first), { month: 'short', day: 'numeric' })}
                </span>
              )}
              {current && (
                <SpanTooltip span={span} current={current} side={place < spans.length / 2 ? 'right' : 'left'} />
              )}
            </div>
          )
        })}
      </div>
      {most === 0 && <p className={styles.quiet}>{t('dashboard.quiet')}</p>}
    </div>
  )
}

function SpanTooltip({ span, current, side }: { span: Span; current: string; side: 'left' | 'right' }) {
  const { t } = useTranslation()
  return (
    <Tooltip title={formatSpan(span)} side={side}>
      {SERIES.map((series) => (
        <span key={series} className={styles.key} data-series={series} data-current={series === current}>
          {t(`dashboard.${series}`)}
          <span className="end">{formatCount(span[series].count)}</span>
        </span>
      ))}
    </Tooltip>
  )
}
