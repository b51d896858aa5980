import i18next from 'i18next'
import { shortDay, useToday } from '@/lib/days'
import { locale } from '@/locales'

// Go reads ranges. These only put them into words.

const NAMED_DAYS: Record<string, number> = { today: 0, tomorrow: 1, yesterday: -1 }
const COMPARISONS = { '<': 'before', '<=': 'upTo', '>': 'after', '>=': 'from' } as const

function formatDay(word: string): string {
  if (word === 'week') return i18next.t('filter.thisWeek')
  if (/^\d{4}-\d\d-\d\d$/.test(word)) return shortDay(word, useToday.getState())
  const [, count, unit] = word.match(/^([+-]\d+)([dw])$/) ?? []
  const offset = count === undefined ? NAMED_DAYS[word] : Number(count)
  if (offset === undefined) return word
  const numeric = count === undefined ? 'auto' : 'always'
  return new Intl.RelativeTimeFormat(locale(), { numeric }).format(offset, unit === 'w' ? 'week' : 'day')
}

/** "x..y" as its ends, either of which may be empty. */
function endsOf(range: string): [from: string, to: string] {
  const [from = '', to = ''] = range.includes('..') ? range.split('..') : []
  return [from, to]
}

function comparisonOf(range: string): [sign: string, word: string] {
  const [from, to] = endsOf(range)
  if (from || to) return from ? ['>=', from] : ['<=', to]
  const word = range.replace(/^[<>=]+/, '')
  return [range.slice(0, -word.length), word]
}

export type Ends = [from: string, to: string]

/** What a range's two fields show. An end that is itself left out keeps its sign, as in ">5". */
export function fieldsOfRange(range: string): Ends {
  if (range.includes('..')) return endsOf(range)
  const [sign, word] = comparisonOf(range)
  const end = sign === '<' || sign === '>' ? range : word
  return [sign.startsWith('<') ? '' : end, sign.startsWith('>') ? '' : end]
}

export function rangeOfFields(ends: Ends): string {
  const [from = '', to = ''] = ends.map((end) => end.normalize('NFKC').trim())
  if (from === to || (!(from && to) && /^[<>]/.test(from + to))) return from || to
  return `${from}..${to}`
}

export function formatDayRange(range: string): string {
  const wording = rangeOfDays(range)
  return wording.charAt(0).toUpperCase() + wording.slice(1)
}

function rangeOfDays(range: string): string {
  const [, ahead] = range.match(/^today\.\.\+(\d+)d$/) ?? []
  const [, past] = range.match(/^>=-(\d+)d$/) ?? []
  if (ahead) return i18next.t('filter.days.within', { count: Number(ahead) })
  if (past) return i18next.t('filter.days.last', { count: Number(past) + 1 }) // Today is one of them.
  const [from, to] = endsOf(range)
  if (from && to) return `${formatDay(from)} – ${formatDay(to)}`
  const [sign, word] = comparisonOf(range)
  const comparison = Object.entries(COMPARISONS).find(([known]) => known === sign)?.[1]
  return comparison ? i18next.t(`filter.days.${comparison}`, { day: formatDay(word) }) : formatDay(word)
}

export function formatAmountRange(range: string): string {
  const [from, to] = endsOf(range)
  if (from && to) return `${from} – ${to}`
  const [sign, word] = comparisonOf(range)
  return `${sign.replace('<=', '≤').replace('>=', '≥')} ${word}`.trim()
}
