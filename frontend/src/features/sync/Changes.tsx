import { diffArrays } from 'diff'
import { useMemo } from 'react'
import type { Difference } from '@/api/types'
import { locale, useTranslation } from '@/locales'
import { fieldName, formatValue } from './format'
import styles from './Sync.module.css'

// Past this many changed words, the texts are shown one after the other.
const MOST_EDITS = 400
// So they are if less than this share of the shorter one is kept.
const LEAST_KEPT = 1 / 3
const CONTEXT = 120

const words = (text: string) =>
  Array.from(new Intl.Segmenter(locale(), { granularity: 'word' }).segment(text), ({ segment }) => segment)

const letters = (text: string) => text.replace(/[\s\p{P}]/gu, '').length

/** Gives nothing for a rewrite, whose old and new words would only alternate around the spaces. */
export function wordDiff(before: string, after: string) {
  const parts = diffArrays(words(before), words(after), { maxEditLength: MOST_EDITS })?.map(
    ({ added, removed, value }) => ({ added, removed, text: value.join('') }),
  )
  const kept = parts?.reduce((sum, { added, removed, text }) => sum + (added || removed ? 0 : letters(text)), 0) ?? 0
  return kept < LEAST_KEPT * Math.min(letters(before), letters(after)) ? undefined : parts && joined(parts)
}

interface Part {
  added: boolean
  removed: boolean
  text: string
}

/** Makes one replacement of those that only spaces separate, so that old and new words don't alternate. */
function joined(parts: Part[]): Part[] {
  const runs: Part[][] = []
  const isChange = (part?: Part) => Boolean(part?.added || part?.removed)
  const isInRun = (at: number) =>
    isChange(parts[at]) || (/^ +$/.test(parts[at]?.text ?? '') && isChange(parts[at - 1]) && isChange(parts[at + 1]))
  parts.forEach((part, at) => {
    if (isInRun(at) && isInRun(at - 1)) runs.at(-1)?.push(part)
    else runs.push([part])
  })
  return runs.flatMap((run) => {
    if (!run.some(({ added }) => added) || !run.some(({ removed }) => removed)) return run
    const without = (side: 'added' | 'removed') => run.map((part) => (part[side] ? '' : part.text)).join('')
    return [
      { added: false, removed: true, text: without('added') },
      { added: true, removed: false, text: without('removed') },
    ]
  })
}

const shortened = (text: string) =>
  text.length > 2.5 * CONTEXT ? `${text.slice(0, CONTEXT)} … ${text.slice(-CONTEXT)}` : text

/** One field, from the board's value to the document's. */
export function Change({ difference: { field, board, document } }: { difference: Difference }) {
  const isText = field === 'title' || field === 'description' || field === 'labels'
  // Dependencies are given as those dropped and those gained.
  const side = (value: string) => (field === 'after' || (isText && value) ? value : formatValue(field, value))
  return (
    <div className={styles.difference}>
      <span className="soft">{fieldName(field)}</span>
      <Reworded before={side(board)} after={side(document)} byWord={isText && board !== '' && document !== ''} />
    </div>
  )
}

/** One text becoming another: word by word where they are alike, and else one after the other. */
export function Reworded({ before, after, byWord = true }: { before: string; after: string; byWord?: boolean }) {
  const parts = useMemo(
    () =>
      (byWord && wordDiff(before, after)) || [
        { added: false, removed: true, text: before },
        { added: false, removed: false, text: ' ' },
        { added: true, removed: false, text: after },
      ],
    [before, after, byWord],
  )
  return (
    <p className={styles.reworded}>
      {parts.map(({ added, removed, text }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span'
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts never move
        return text && <Tag key={index}>{added || removed ? text : shortened(text)}</Tag>
      })}
    </p>
  )
}

/** One field that both sides changed. Neither value comes from the other, so each stands whole. */
export function Disagreement({ difference: { field, board, document } }: { difference: Difference }) {
  const { t } = useTranslation()
  return (
    <div className={styles.difference}>
      <span className="soft">{fieldName(field)}</span>
      <dl>
        <dt className="soft">{t('sync.sides.board')}</dt>
        <dd>{formatValue(field, board)}</dd>
        <dt className="soft">{t('sync.sides.document')}</dt>
        <dd>{formatValue(field, document)}</dd>
      </dl>
    </div>
  )
}
