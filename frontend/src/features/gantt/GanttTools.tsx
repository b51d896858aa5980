import { ChevronLeft, ChevronRight, TriangleAlert } from 'lucide-react'
import { useSteady } from '@/lib/press'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Segmented } from '@/ui/Segmented'
import { changeSettings, useView } from '@/state/currentView'
import { viewQueries } from '@/state/viewQueries'
import { ZOOMS } from '@/state/viewSettings'
import { Legend } from '@/features/relations/Line'
import { pushDependents } from '@/features/schedule/changeDates'
import { showSchedule } from '@/features/schedule/ScheduleDialog'
import { turnPage } from './axis'
import styles from './Gantt.module.css'
import { showToday } from './ganttCommands'

export function GanttTools() {
  const { t } = useTranslation()
  const { board, settings } = useView()
  const { zoom, criticalPath } = settings
  const relations = !settings.hideRelations
  const links = useSteady(viewQueries.gantt.useResult().data)?.links ?? []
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
      <div className={styles.notes}>
        {criticalPath && !links.some(({ kind }) => kind === 'blocks') && (
          <span className="soft clip" title={t('gantt.noChain')}>
            {t('gantt.noChain')}
          </span>
        )}
        {relations && (
          <div className={styles.legend}>
            <Legend />
          </div>
        )}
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
        <Segmented
          label={t('gantt.zoom')}
          value={zoom}
          onChange={(chosen) => changeSettings({ zoom: chosen })}
          options={ZOOMS.map((option) => [option, t(`gantt.zooms.${option}`)] as const)}
        />
      </div>
    </>
  )
}
