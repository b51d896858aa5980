import { CalendarSearch, Circle, CircleCheck, Columns3, ListTree, OctagonAlert } from 'lucide-react'
import { explain } from '@/api/error'
import type { PreviewTask, UploadPreview } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import { Notice } from '@/ui/Page'
import { VirtualRows } from '@/ui/VirtualRows'
import { changeUpload, type Upload } from '@/features/import/draft'
import { EncodingSelect } from '@/features/import/FileProblem'
import rows from '@/features/import/PreviewRows.module.css'
import { FieldBadges } from '@/features/import/RowBadges'
import { Sending } from './Progress'
import { Review } from './Review'
import styles from './Upload.module.css'

const ROW_HEIGHT = 33
const INDENT = 20
const MOST_INDENTS = 8

const serialOf = (task: PreviewTask) => task.serial

/** The tasks that would be created, or else what stands in the way. */
export function Tasks({ preview, error, upload }: { preview?: UploadPreview; error: unknown; upload: Upload }) {
  const { t } = useTranslation()
  if (error) return <Notice icon={OctagonAlert} title={t('import.refused')} text={explain(error)} />
  if (!preview) return <Sending name={upload.name} />
  const { table, problem, tasks, more, boards } = preview
  if (
    problem &&
    table?.columns.length &&
    !table.columns.some(({ role }) => role === 'title' || (upload.update && role === 'id'))
  )
    return <Notice icon={Columns3} title={t('formats.noTitleTitle')} text={t('formats.noTitleText')} />
  if (table?.doubt && !upload.table.dateOrder) {
    const aboutYear = table.doubt.readings.some(({ order }) => order === 'ymd')
    const title = t(aboutYear ? 'formats.yearPlaceTitle' : 'formats.dateOrderTitle')
    return <Notice icon={CalendarSearch} title={title} text={t('formats.dateOrderText')} />
  }
  if (problem)
    return (
      <Notice icon={OctagonAlert} title={t('import.refused')} text={inLanguage(problem)}>
        {preview.wrongEncoding && (
          <EncodingSelect value={upload.encoding} onChange={(encoding) => changeUpload({ encoding })} />
        )}
      </Notice>
    )
  if (preview.review) return <Review review={preview.review} decline={upload.decline ?? []} />
  if (tasks.length === 0) return <Notice icon={ListTree} title={t('formats.noTasks')} />
  return (
    <>
      <VirtualRows
        focusable
        className={`${rows.rows} ${styles.tasks}`}
        label={t('formats.tasks')}
        items={tasks}
        keyOf={serialOf}
        rowHeight={ROW_HEIGHT}
      >
        {(task) => <Row task={task} withBoard={boards.length > 1} />}
      </VirtualRows>
      {more > 0 && <p className={styles.more}>{t('formats.more', { count: more })}</p>}
    </>
  )
}

function Row({ task, withBoard }: { task: PreviewTask; withBoard: boolean }) {
  const { t } = useTranslation()
  const { level, marker, title, duplicate, board, list } = task
  const top = level === 0
  return (
    <div
      className={rows.row}
      data-ticked={!duplicate}
      data-top={top}
      style={{ paddingLeft: 8 + INDENT * Math.min(level, MOST_INDENTS) }}
    >
      {task.done ? (
        <CircleCheck className={styles.done} size={15} role="img" aria-label={t('task.done')} />
      ) : (
        <Circle className="soft" size={15} />
      )}
      {marker && <span className={rows.marker}>{marker}</span>}
      <span className={`${rows.title} ${styles.title}`} title={title}>
        {title}
      </span>
      <span className={`${rows.badges} ${styles.badges}`}>
        {task.archived && <Chip color="amber">{t('formats.archived')}</Chip>}
        {task.trashed && <Chip color="red">{t('formats.trashed')}</Chip>}
        {duplicate ? (
          <Chip color="violet">{t('import.duplicate', { number: duplicate })}</Chip>
        ) : (
          <FieldBadges {...task} done={false} list={!top ? '' : withBoard ? `${board} › ${list}` : list} />
        )}
      </span>
    </div>
  )
}
