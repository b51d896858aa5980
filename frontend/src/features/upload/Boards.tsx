import type { UploadPreview } from '@/api/types'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import styles from './Upload.module.css'

/** What each board will have, besides its tasks. */
export function Boards({ boards }: { boards: UploadPreview['boards'] }) {
  const { t } = useTranslation()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <section className={styles.side} aria-label={t('formats.boards')} tabIndex={0}>
      {boards.map(({ board, boardId, lists, fields, views }) => (
        <div key={board} className={styles.board}>
          <h2>
            <span className="clip">{board}</span>
            <Chip color={boardId ? 'amber' : 'teal'}>{t(boardId ? 'formats.existing' : 'formats.new')}</Chip>
          </h2>
          <dl>
            <Names label={t('formats.lists')} things={lists} />
            <Names label={t('formats.fields')} things={fields.map((name) => ({ name }))} />
            <Names label={t('formats.views')} things={[...new Set(views)].map((name) => ({ name }))} />
          </dl>
        </div>
      ))}
    </section>
  )
}

function Names({ label, things }: { label: string; things: { name: string; color?: string }[] }) {
  if (things.length === 0) return null
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {things.map(({ name, color }) => (
          <Chip key={name} color={color} title={name}>
            {name}
          </Chip>
        ))}
      </dd>
    </>
  )
}
