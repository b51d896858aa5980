import i18next, { type ParseKeys } from 'i18next'
import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from 'react'
import type { SyncChange, SyncResult, TextChange } from '@/api/types'
import { isInPopup, isTextField } from '@/lib/keyboard'
import { ranked } from '@/lib/rank'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Checkbox } from '@/ui/Checkbox'
import { showDialog } from '@/ui/Dialog'
import { Picker } from '@/ui/Picker'
import { Segmented } from '@/ui/Segmented'
import { VirtualRows } from '@/ui/VirtualRows'
import { rowByArrow, type Target } from './arrows'
import { Change, Disagreement } from './Changes'
import { decide, join, split, useReview } from './review'
import styles from './Sync.module.css'
import { ChangedText, keyOfText } from './TextChanges'

export const KINDS = ['conflicts', 'contestedDates', 'added', 'changed', 'moved', 'removed', 'milestones'] as const
type Kind = (typeof KINDS)[number]

interface Line {
  kind: Kind | 'notes'
  /** A heading has neither. */
  change?: SyncChange
  note?: TextChange
}

const FIRST_CONTROL = 'input[type=checkbox], input:checked'
const ROW_HEIGHT = 40
const MOST_OFFERED = 50
const keyOf = ({ kind, change, note }: Line) => change?.key ?? (note ? keyOfText(note) : kind)

/** The keys of the changes that won't be applied. What lies beneath an addition goes with it. */
export function skippedIn(result: SyncResult, decisions: Record<string, string>): Set<string> {
  const skipped = new Set(Object.keys(decisions).filter((key) => decisions[key] === 'skip'))
  for (const { key, within = '' } of result.added) if (skipped.has(within)) skipped.add(key)
  return skipped
}

const linesOf = (result: SyncResult): Line[] =>
  [
    ...KINDS.map((kind) => result[kind].map((change): Line => ({ kind, change }))),
    result.notes.map((note): Line => ({ kind: 'notes', note })),
  ].flatMap((lines) => (lines[0] ? [{ kind: lines[0].kind }, ...lines] : []))

interface ReviewRowsProps {
  result: SyncResult
  skipped: Set<string>
  /** False while the result is still that of an earlier request. */
  current: boolean
}

export function ReviewRows({ result, skipped, current }: ReviewRowsProps) {
  const { t } = useTranslation()
  const lines = useMemo(() => linesOf(result), [result])
  const [target, setTarget] = useState<Target>()
  // The first row comes into view with its heading.
  const reveal = useMemo(() => target && { index: target.index === 1 ? 0 : target.index }, [target])
  const focusLine = useReview((review) => review.focusLine)
  useEffect(() => {
    if (!current || focusLine === undefined) return
    useReview.setState({ focusLine: undefined })
    if (isTextField(document.activeElement) || isInPopup(document.activeElement)) return
    const index = lines.findIndex(
      (line) => hasControl(line, skipped) && line.kind !== 'removed' && line.change?.line === focusLine,
    )
    setTarget({ index: Math.max(index, 1) })
  }, [current, focusLine, lines, skipped])

  function step(event: KeyboardEvent, from: number) {
    const next = rowByArrow(event, lines, from, (line) => hasControl(line, skipped))
    if (next) setTarget(next)
  }

  return (
    <VirtualRows
      className={styles.rows}
      label={t('sync.changes')}
      items={lines}
      keyOf={keyOf}
      rowHeight={ROW_HEIGHT}
      reveal={reveal}
      focusable={result.notes.length > 0}
    >
      {({ kind, change, note }, index) =>
        note ? (
          <ChangedText change={note} />
        ) : kind === 'notes' ? (
          <div className={styles.heading}>
            <h2>{t('sync.notesChanged', { count: result.notes.length })}</h2>
          </div>
        ) : change ? (
          <Row
            kind={kind}
            change={change}
            added={result.added}
            skipped={skipped}
            target={target?.index === index ? target : undefined}
            onKeyDown={(event) => step(event, index)}
          />
        ) : (
          <div className={styles.heading}>
            <h2>{t(`sync.kinds.${kind}`)}</h2>
            <span className="soft">
              {result[kind].length}
              {(kind === 'conflicts' || kind === 'removed') && ` · ${t(`sync.hints.${kind}`)}`}
            </span>
          </div>
        )
      }
    </VirtualRows>
  )
}

/** A heading has nothing to focus, and nor has an addition beneath one that is declined. */
const hasControl = ({ change }: Line, skipped: Set<string>) => change !== undefined && !skipped.has(change.within ?? '')

/** The decisions that a row offers, each with the key of its name. */
const CHOICES: Partial<Record<Kind, [decision: string, name: ParseKeys][]>> = {
  removed: [
    ['', 'sync.mark'],
    ['trash', 'commands.trash'],
  ],
  conflicts: [
    ['', 'sync.later'],
    ['board', 'sync.keepBoard'],
    ['document', 'sync.takeDocument'],
  ],
  contestedDates: [
    ['', 'sync.keepBoard'],
    ['document', 'sync.takeDocument'],
  ],
}

interface RowProps {
  kind: Kind
  change: SyncChange
  added: SyncChange[]
  skipped: Set<string>
  target?: Target
  onKeyDown: (event: KeyboardEvent) => void
}

function Row({ kind, change, added, skipped, target, onKeyDown }: RowProps) {
  const { t } = useTranslation()
  const { key, title, marker, number, line, under, within = '' } = change
  const decision = useReview(({ decisions }) => decisions[key] ?? '')
  const joined = useReview(({ joins }) => kind !== 'removed' && line in joins)
  const reworded = change.fields.some(({ field }) => field === 'title')
  const likely = change.likely ? added.find((addition) => addition.line === change.likely) : undefined
  const toggle = () => decide(key, decision === 'skip' ? '' : 'skip')
  const choices = CHOICES[kind]
  const hasSides = kind === 'conflicts' || kind === 'contestedDates'
  const Shown = hasSides ? Disagreement : Change
  const row = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!target || target.spent) return
    target.spent = true
    row.current?.querySelector<HTMLElement>(FIRST_CONTROL)?.focus({ preventScroll: true })
  }, [target])
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside
    <div
      ref={row}
      onKeyDown={onKeyDown}
      className={styles.row}
      data-kind={kind}
      data-skipped={skipped.has(key)}
      data-testid={kind}
    >
      <div className={styles.top}>
        {!hasSides && (
          <Checkbox label={title} checked={!skipped.has(key)} onChange={skipped.has(within) ? undefined : toggle} />
        )}
        {marker && <span className="soft">{marker}</span>}
        <strong title={title}>{title}</strong>
        <span className={styles.place}>{[number > 0 && `#${number}`, under].filter(Boolean).join(' · ')}</span>
        {change.outdated && <span className={styles.doubt}>{t('outdated.inReview')}</span>}
        {change.doubtful && (
          <span className={styles.doubt} title={t('sync.doubtfulHint')}>
            {t('sync.doubtful')}
          </span>
        )}
        {(joined || reworded || change.doubtful) && (
          <Button look="quiet" onClick={() => split(line)}>
            {t('sync.split')}
          </Button>
        )}
        {kind === 'removed' && added.length > 0 && (
          <Button look="quiet" onClick={() => askWhichItBecame(change, added)}>
            {t('sync.join')}
          </Button>
        )}
        {choices && decision !== 'skip' && (
          <Segmented
            label={title}
            value={decision}
            onChange={(chosen) => decide(key, chosen)}
            options={choices.map(([value, name]) => [value, t(name)] as const)}
          />
        )}
      </div>
      {likely && (
        <div className={styles.likely}>
          <span className="soft clip">{t('sync.likely', { title: likely.title })}</span>
          <Button look="quiet" onClick={() => join(likely.line, line)}>
            {t('sync.joinLikely')}
          </Button>
        </div>
      )}
      {change.fields.map((difference) => (
        <Shown key={difference.field} difference={difference} />
      ))}
    </div>
  )
}

function askWhichItBecame(removed: SyncChange, added: SyncChange[]) {
  showDialog({
    title: i18next.t('sync.joinTitle', { title: removed.title }),
    content: (close) => <Additions removed={removed} added={added} close={close} />,
  })
}

function Additions({ removed, added, close }: { removed: SyncChange; added: SyncChange[]; close: () => void }) {
  const { t } = useTranslation()
  const [search, setSearch] = useState('')
  const distance = ({ under, line }: SyncChange) =>
    line === removed.likely ? -1 : (under === removed.under ? 0 : 1e9) + Math.abs(line - removed.line)
  const nearestFirst = added
    .toSorted((a, b) => distance(a) - distance(b))
    .map((change) => ({ ...change, name: change.title }))
  const items = ranked(nearestFirst, search)
    .slice(0, MOST_OFFERED)
    .map(({ key, title, under, line }) => ({
      id: key,
      content: (
        <>
          <span className="clip">{title}</span>
          <span className={styles.place}>{under}</span>
        </>
      ),
      pick() {
        join(line, removed.line)
        close()
      },
    }))
  return (
    <Picker
      label={t('filter.find')}
      search={search}
      onSearch={setSearch}
      items={items}
      nothing={t('filter.noChoice')}
    />
  )
}
