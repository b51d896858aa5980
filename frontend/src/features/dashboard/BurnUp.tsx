import { useResult } from '@/api/queries'
import { shortDay, useToday } from '@/lib/days'
import { language, useTranslation } from '@/locales'
import { Pending } from '@/ui/Page'
import '@/ui/chart.css'
import { useChoices } from './choices'
import styles from './Dashboard.module.css'
import table from './FigureTable.module.css'
import { formatCount } from './format'
import { Panel } from './Section'

/** The report's burn-up, over the dashboard's period. */
export function BurnUp() {
  const { t } = useTranslation()
  const today = useToday()
  const { board, days, tables } = useChoices()
  const { data, error } = useResult('DrawBurnUp', { board, days, language: language() })
  return (
    <div className={styles.burnUp}>
      <Panel title={t('burnUp.title')} aside={t('burnUp.hint')}>
        {!data && <Pending error={error} />}
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: Go drew it, and escaped every name */}
        {data && !tables && <div dangerouslySetInnerHTML={{ __html: data.svg }} />}
        {data && tables && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it
          <section className={table.scroller} tabIndex={0} aria-label={t('burnUp.title')}>
            <table className={table.table}>
              <thead>
                <tr>
                  <th scope="col">{t('dashboard.day')}</th>
                  <th scope="col">{t('burnUp.scope')}</th>
                  <th scope="col">{t('dashboard.tiles.done')}</th>
                </tr>
              </thead>
              <tbody>
                {data.days.toReversed().map(({ day, scope, done }) => (
                  <tr key={day}>
                    <th scope="row">{shortDay(day, today)}</th>
                    <td>{formatCount(scope)}</td>
                    <td>{formatCount(done)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
      </Panel>
    </div>
  )
}
