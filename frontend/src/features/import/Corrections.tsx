import { ChevronDown, ChevronUp, CircleHelp, CopyCheck, List, X } from 'lucide-react'
import type { PreviewRow } from '@/api/types'
import { keyLabel } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { nameOf, rowsLike } from './choices'
import { chooseInDraft, useImportDraft, useSelectedLine } from './draft'
import styles from './Import.module.css'
import { lastChange, reviewCommands } from './previewCommands'

// The bars that make a preview quick to correct.

/** Counts the rows whose role is a close call, and steps through them. */
export function Doubts({ rows }: { rows: PreviewRow[] }) {
  const { t } = useTranslation()
  const count = rows.filter((row) => row.doubted).length
  if (count === 0) return null
  const { previousDoubt, nextDoubt } = reviewCommands
  return (
    <div className={`${styles.section} ${styles.doubts}`}>
      <CircleHelp size={14} />
      <span className="clip">{t('import.doubts', { count })}</span>
      <IconButton
        className="end"
        icon={ChevronUp}
        label={t(previousDoubt.name)}
        keys={previousDoubt.keys[0]}
        onClick={() => previousDoubt.run(rows)}
      />
      <IconButton
        icon={ChevronDown}
        label={t(nextDoubt.name)}
        keys={nextDoubt.keys[0]}
        onClick={() => nextDoubt.run(rows)}
      />
    </div>
  )
}

/** Offers the latest change of role for every row of that name. It stands below the rows, so that none moves. */
export function AllLikeThis({ rows }: { rows: PreviewRow[] }) {
  const { t } = useTranslation()
  useImportDraft((draft) => draft.choices)
  useImportDraft((draft) => draft.names)
  useSelectedLine((selection) => selection.changed)
  const change = lastChange(rows)
  if (!change) return null
  const { row, role } = change
  const { allLikeThis } = reviewCommands
  const others = rowsLike(rows, row).length - 1
  return (
    <div className={`${styles.section} ${styles.below}`}>
      <CopyCheck size={14} />
      <span className="clip">{t(`import.likeThis.${role}`, { name: nameOf(row) })}</span>
      <Button className="end" title={keyLabel(allLikeThis.keys[0] ?? '')} onClick={() => allLikeThis.run(rows)}>
        {others > 0 ? t('import.likeThis.all', { count: others }) : t('import.likeThis.later')}
      </Button>
    </div>
  )
}

const UNITS = ['line', 'paragraph'] as const

/** For a text with no list markup. */
export function EachUnit({ rows }: { rows: PreviewRow[] }) {
  const { t } = useTranslation()
  const each = useImportDraft((draft) => draft.each)
  const hasLines = useImportDraft((draft) => /\S\s*\n\s*\S/.test(draft.text))
  const split = (unit: typeof each) => chooseInDraft({ each: unit, choices: [], keep: [], sectionLine: 0 })
  if (each) {
    return (
      <div className={styles.section}>
        <List size={14} />
        <span className="clip">{t(`import.each.${each}`)}</span>
        <IconButton className="end" icon={X} label={t('import.each.stop')} onClick={() => split('')} />
      </div>
    )
  }
  if (rows.length > 1 || (rows.length === 1 && !hasLines)) return null
  return (
    <div className={styles.section}>
      <List size={14} />
      <span className={`clip ${styles.grows}`}>{t('import.each.offer')}</span>
      {UNITS.map((unit) => (
        <Button key={unit} onClick={() => split(unit)}>
          {t(`import.each.${unit}`)}
        </Button>
      ))}
    </div>
  )
}
