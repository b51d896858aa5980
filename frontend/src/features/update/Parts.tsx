import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from 'react'
import type { UpdatePart } from '@/api/types'
import { useTranslation } from '@/locales'
import { Checkbox } from '@/ui/Checkbox'
import { VirtualRows } from '@/ui/VirtualRows'
import { rowByArrow, type Target } from '@/features/sync/arrows'
import { wordDiff } from '@/features/sync/Changes'
import { formatValue } from '@/features/sync/format'
import styles from './Update.module.css'

const ROW_HEIGHT = 76
const keyOf = ({ key }: UpdatePart) => key

interface PartsProps {
  parts: UpdatePart[]
  skipped: Set<string>
  onToggle: (key: string) => void
}

/** The parts of a patch, each with its checkbox and its lines. */
export function Parts({ parts, skipped, onToggle }: PartsProps) {
  const { t } = useTranslation()
  const [focus, setFocus] = useState<Target>(() => ({
    index: Math.max(
      parts.findIndex(({ key }) => !skipped.has(key)),
      0,
    ),
  }))
  const isFree = ({ within = '' }: UpdatePart) => !skipped.has(within)

  function step(event: KeyboardEvent, from: number) {
    const next = rowByArrow(event, parts, from, isFree)
    if (next) setFocus(next)
  }

  return (
    <VirtualRows
      className={styles.parts}
      label={t('sync.changes')}
      items={parts}
      keyOf={keyOf}
      rowHeight={ROW_HEIGHT}
      reveal={focus}
    >
      {(part, index) => (
        <Part
          part={part}
          chosen={!skipped.has(part.key)}
          focus={focus.index === index ? focus : undefined}
          onToggle={isFree(part) ? () => onToggle(part.key) : undefined}
          onKeyDown={(event) => step(event, index)}
        />
      )}
    </VirtualRows>
  )
}

interface PartProps {
  part: UpdatePart
  chosen: boolean
  focus?: Target
  onToggle?: () => void
  onKeyDown: (event: KeyboardEvent) => void
}

const KINDS = ['title', 'box', 'added'] as const

function Part({ part, chosen, focus, onToggle, onKeyDown }: PartProps) {
  const { t } = useTranslation()
  const box = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (!focus || focus.spent) return
    focus.spent = true
    box.current?.focus({ preventScroll: true })
  }, [focus])
  const kind = KINDS.find((known) => known === part.kind)
  const what = kind ? t(`update.kinds.${kind}`) : formatValue('status', part.status)
  return (
    <div className={styles.part} data-testid="part" data-chosen={chosen}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is an input */}
      <label>
        <Checkbox
          ref={box}
          label={t('update.part', { what, title: part.title })}
          checked={chosen}
          onChange={onToggle}
          onKeyDown={onKeyDown}
        />
        <strong>{what}</strong>
        <span className="clip">
          {part.title} {part.under && <span className="soft">{t('update.under', { title: part.under })}</span>}
        </span>
        <span className="soft end">{t('update.line', { line: part.line })}</span>
      </label>
      <Lines before={part.old} after={part.new} />
    </div>
  )
}

/** The old lines above the new, with the words that differ marked in each. */
function Lines({ before, after }: { before: string; after: string }) {
  const words = useMemo(() => (before ? wordDiff(before, after) : undefined), [before, after])
  const side = (whole: string, other: 'added' | 'removed') =>
    words?.map((word, index) => {
      const Word = word.added || word.removed ? 'mark' : 'span'
      // biome-ignore lint/suspicious/noArrayIndexKey: the words never move
      return !word[other] && <Word key={index}>{word.text}</Word>
    }) ?? whole
  return (
    <div className={styles.lines}>
      {before && <del>{side(before, 'added')}</del>}
      <ins>{side(after, 'removed')}</ins>
    </div>
  )
}
