import { useCard, useCitations } from '@/api/queries'
import type { Section } from '@/api/types'
import { useTranslation } from '@/locales'
import { VirtualRows } from '@/ui/VirtualRows'
import { focusTask } from '@/state/focus'
import { Meter, shortReference } from '@/features/badges/badges'
import styles from './Document.module.css'

interface OutlineProps {
  board: string
  sections: Section[]
  /** The task of each row. */
  tasks: number[]
  goTo: (row: number) => void
}

const ROW_HEIGHT = 28
const rowOf = ({ row }: Section) => row

/** The document's sections with their progress, and then its requirements that no task cites. */
export function Outline({ board, sections, tasks, goTo }: OutlineProps) {
  const { t } = useTranslation()
  const here = new Set(tasks)
  const uncovered = useCitations(board)?.uncovered.filter((number) => here.has(number)) ?? []
  if (sections.length + uncovered.length === 0) return null
  return (
    <nav className={styles.outline} aria-label={t('document.outline')}>
      <VirtualRows label={t('document.sections')} items={sections} keyOf={rowOf} rowHeight={ROW_HEIGHT}>
        {({ row, level, title, done, total, cancelled }) => (
          <button type="button" className={styles.section} data-level={level} title={title} onClick={() => goTo(row)}>
            <span className="clip">{title}</span>
            {cancelled ? (
              <span className="end soft nowrap">{t('task.wontDo')}</span>
            ) : (
              <Meter className="end" done={done} total={total} />
            )}
          </button>
        )}
      </VirtualRows>
      {uncovered.length > 0 && (
        <section className={styles.uncovered}>
          <h2>{t('document.uncovered', { count: uncovered.length })}</h2>
          <VirtualRows label={t('document.uncoveredList')} items={uncovered} keyOf={Number} rowHeight={ROW_HEIGHT}>
            {(number) => <Requirement number={number} />}
          </VirtualRows>
        </section>
      )}
    </nav>
  )
}

function Requirement({ number }: { number: number }) {
  const card = useCard(number)
  return (
    <button type="button" className={styles.section} title={card?.title} onClick={() => focusTask(number)}>
      <span className="soft nowrap">{card && shortReference(card)}</span>
      <span className="clip">{card?.title ?? '…'}</span>
    </button>
  )
}
