import { type ReactNode, useEffect, useState } from 'react'
import type { Preview } from '@/api/types'
import { isInPopup, keyLabel, pressed } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Bar } from '@/ui/Page'
import { goTo, goToBoard } from '@/state/navigation'
import styles from './Import.module.css'
import { createCommand } from './previewCommands'

const [CREATE_KEYS = ''] = createCommand.keys
const COUNTED = ['tasks', 'subtasks', 'duplicates', 'merged', 'folded', 'notes'] as const

interface FooterProps {
  counts?: Preview['counts']
  /** Resolves to nothing if the import failed. */
  run: () => Promise<{ boardId: string } | undefined>
  onCreated: () => void
  onCancel?: () => void
  /** Shown while it runs. */
  progress?: ReactNode
  /** Takes the place of the counts, for an import that does more than create. */
  action?: { count: number; label: string; summary: string[] }
}

export function Footer({ counts, run, onCreated, onCancel, progress, action }: FooterProps) {
  const { t } = useTranslation()
  const [busy, setBusy] = useState(false)
  const count = action?.count ?? (counts ? counts.tasks + counts.subtasks : 0)
  const summary = COUNTED.filter((kind) => counts?.[kind]).map((kind) =>
    t(`counts.${kind}`, { count: counts?.[kind] ?? 0 }),
  )

  async function create() {
    if (busy || count === 0) return
    setBusy(true)
    const result = await run()
    if (!result) return setBusy(false)
    await goToBoard(result.boardId)
    onCreated()
  }

  function cancel() {
    goTo('board')
    onCancel?.()
  }

  // It captures, so that the keys work in the editor too.
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!pressed(event, CREATE_KEYS) || isInPopup(event.target)) return
      event.preventDefault()
      event.stopPropagation()
      create()
    }
    window.addEventListener('keydown', onKeyDown, { capture: true })
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true })
  })

  return (
    <Bar className={styles.footer}>
      {(busy && progress) || <output className="soft">{(action?.summary ?? summary).join(' · ')}</output>}
      <Button className="end" disabled={busy} onClick={cancel}>
        {t('common.cancel')}
      </Button>
      <Button look="primary" title={keyLabel(CREATE_KEYS)} disabled={busy || count === 0} onClick={create}>
        {action?.label ??
          (busy ? t('import.creating') : count === 0 ? t('import.nothing') : t('import.create', { count }))}
      </Button>
    </Bar>
  )
}
