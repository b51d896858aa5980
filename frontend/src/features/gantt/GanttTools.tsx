import { ChevronLeft, ChevronRight, ImageDown, TriangleAlert } from 'lucide-react'
import { shortDay, useToday } from '@/lib/days'
import { keyLabel } from '@/lib/keyboard'
import { useSteady } from '@/lib/press'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { Segmented } from '@/ui/Segmented'
import { changeSettings, useView } from '@/state/currentView'
import { viewQueries } from '@/state/viewQueries'
import { ZOOMS } from '@/state/viewSettings'
import { KINDS } from '@/features/relations/kinds'
import { LegendEntry } from '@/features/relations/Line'
import { exportGantt } from '@/features/report/reportCommands'
import { pushDependents } from '@/features/schedule/changeDates'
import { showSchedule } from '@/features/schedule/ScheduleDialog'
import { DAY_WIDTHS, turnPage, useAxis, zoomTo } from './axis'
import { baselineChoices } from './baseline'
import { fitPlan } from './fit'
import styles from './Gantt.module.css'
import { showToday } from './ganttCommands'

export function GanttTools() {
  const { t } = useTranslation()
  const { board, settings } = useView()
  const { criticalPath } = settings
  const dayWidth = useAxis((axis) => axis.dayWidth)
  const today = useToday()
  const relations = !settings.hideRelations
  const { links = [], groups = [], baselineDay } = useSteady(viewQueries.gantt.useResult().data) ?? {}
  const hasBars = Boolean(groups[0]?.rows.length)
  const conflicts = links.filter(({ conflict }) => conflict)
  return (
    <>
      {board && <Button onClick={() => showSchedule(board.id)}>{t('schedule.open')}</Button>}
      <Button
        aria-pressed={criticalPath}
        title={t('gantt.criticalHint')}
        onClick={() => changeSettings({ criticalPath: !criticalPath })}
      >
        {t('gantt.critical')}
      </Button>
      <Button aria-pressed={relations} onClick={() => changeSettings({ hideRelations: relations })}>
        {t('relations.title')}
      </Button>
      {board && (hasBars || baselineDay) && (
        <Menu
          entries={() => baselineChoices(board.id, Boolean(baselineDay))}
          trigger={
            <Button>
              {baselineDay ? t('baseline.of', { day: shortDay(baselineDay, today) }) : t('baseline.title')}
            </Button>
          }
        />
      )}
      {hasBars && (
        <Menu
          entries={() =>
            (['png', 'svg'] as const).map((format) => ({
              label: t(`report.gantt.${format}`),
              run: () => exportGantt(format),
            }))
          }
          trigger={<IconButton icon={ImageDown} label={t('report.picture')} />}
        />
      )}
      <div className={styles.notes}>
        <div className={styles.legend}>
          {criticalPath && <LegendEntry name={t('gantt.criticalLegend')} kind="blocks" tone="critical" />}
          {relations &&
            KINDS.map(({ kind }) => <LegendEntry key={kind} name={t(`relations.roles.${kind}`)} kind={kind} />)}
        </div>
        {conflicts.length > 0 && (
          <Button
            className={styles.conflicts}
            icon={TriangleAlert}
            onClick={() => pushDependents(conflicts.map(({ from }) => from))}
          >
            <span className="clip">{t('gantt.conflicts', { count: conflicts.length })}</span>
          </Button>
        )}
      </div>
      <div className={styles.travel}>
        <IconButton data-steps icon={ChevronLeft} label={t('gantt.earlier')} onClick={() => turnPage(-1)} />
        <Button onClick={showToday}>{t('dates.today')}</Button>
        <IconButton data-steps icon={ChevronRight} label={t('gantt.later')} onClick={() => turnPage(1)} />
        <Button title={`${t('gantt.fitHint')} (${keyLabel('z')})`} disabled={!hasBars} onClick={() => fitPlan()}>
          {t('gantt.fit')}
        </Button>
        <Segmented
          label={t('gantt.zoom')}
          value={ZOOMS.find((zoom) => DAY_WIDTHS[zoom] === dayWidth)}
          onChange={(chosen) => chosen && zoomTo(chosen)}
          options={ZOOMS.map((option) => [option, t(`gantt.zooms.${option}`)] as const)}
        />
      </div>
    </>
  )
}
