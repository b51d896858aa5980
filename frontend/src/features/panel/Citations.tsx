import { useCitations } from '@/api/queries'
import type { Card } from '@/api/types'
import { useTranslation } from '@/locales'
import { Meter } from '@/features/badges/badges'
import relations from '@/features/relations/Relations.module.css'
import { Other } from './Relations'
import styles from './TaskPanel.module.css'

const MOST = 100

/** The tasks in other documents that cite this requirement, and the requirements that this task cites. */
export function Citations({ card: { number, boardId } }: { card: Card }) {
  const { t } = useTranslation()
  const requirements = useCitations(boardId)?.requirements ?? {}
  const { tasks = [], done = 0, total = 0 } = requirements[number] ?? {}
  const cited = Object.entries(requirements).flatMap(([key, by]) => (by.tasks.includes(number) ? Number(key) : []))
  const lists = [
    { title: t('document.citedBy'), numbers: tasks, aside: <Meter className="end" done={done} total={total} /> },
    { title: t('document.cites'), numbers: cited },
  ]
  return lists.map(
    ({ title, numbers, aside }) =>
      numbers.length > 0 && (
        <section key={title}>
          <div className={styles.heading}>
            <h3>{title}</h3>
            {aside}
          </div>
          <ul aria-label={title}>
            {numbers.slice(0, MOST).map((other) => (
              <li key={other} className={relations.row}>
                <Other number={other} boardId={boardId} />
              </li>
            ))}
          </ul>
          {numbers.length > MOST && <p className="soft small">+{numbers.length - MOST}</p>}
        </section>
      ),
  )
}
