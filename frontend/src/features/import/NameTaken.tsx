import { useWorkspace } from '@/api/queries'
import type { Preview } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { changeDraft, useImportDraft } from './draft'
import styles from './Import.module.css'
import type { Destination } from './Options'

/** Two documents can share a title and nothing else. */
export function NameTaken({ target, counts }: { target: Destination; counts: Preview['counts'] }) {
  const { board: name, boardId } = target
  const { t } = useTranslation()
  const chosen = useImportDraft((draft) => draft.board)
  const { boards } = useWorkspace()
  if (chosen || !boardId || counts.duplicates > 0 || counts.tasks === 0) return null
  let number = 2
  while (boards.some((board) => board.name === `${name} ${number}`)) number++
  return (
    <div className={styles.section}>
      <span className="clip">{t('import.nameTaken', { name })}</span>
      <Button className="end" onClick={() => changeDraft({ newBoard: `${name} ${number}`, list: '' })}>
        {t('import.useNewBoard')}
      </Button>
    </div>
  )
}
