import i18next from 'i18next'
import type { Term } from '@/api/types'
import { type Catalog, choicesFor, fieldsOf, isAboutDays, KEYS } from './choices'
import { formatAmountRange, formatDayRange } from './ranges'

const isId = (value: string) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value)

export function termName(term: Term, catalog: Catalog): string {
  const key = KEYS.find((known) => known === term.key)
  return key ? i18next.t(`filter.keys.${key}`) : (fieldsOf(term, catalog)[0]?.name ?? i18next.t('filter.deletedField'))
}

/** For a value that was typed, and is none of the choices. It is nothing for the id of something that is gone. */
export function formatTypedValue(term: Term, value: string): string | undefined {
  if (term.key === 'word') return `“${value}”`
  if (isId(value)) return undefined
  if (value === 'none') return i18next.t('fields.notSet')
  if (term.key === 'parent') return `#${value}`
  return isAboutDays(term) ? formatDayRange(value) : formatAmountRange(value)
}

/** Every task is open or done, so such a term only lets the archive in. */
const onlyAddsArchive = ({ key, values, not, all }: Term) =>
  key === 'is' && !not && !all && ['open', 'done', 'archived'].every((state) => values.includes(state))

/** What a chip says. It is `ignored` if all that it names is gone. */
export function formatTerm(term: Term, catalog: Catalog): { text: string; ignored: boolean } {
  const { t } = i18next
  const name = termName(term, catalog)
  if (term.values.length === 0) return { text: name, ignored: false }
  if (onlyAddsArchive(term)) return { text: t('dashboard.withArchive'), ignored: false }
  if (term.key === 'field' && fieldsOf(term, catalog).length === 0) return { text: name, ignored: true }
  const choices = choicesFor(term, catalog)
  const wording = (value: string) =>
    choices.find(({ values }) => values.includes(value))?.name ?? formatTypedValue(term, value) ?? []
  const names = [...new Set(term.values.flatMap(wording))]
  const listed = names.join(term.all ? ' + ' : ', ') || t('filter.deleted')
  const values = term.not ? t('filter.not', { values: listed }) : listed
  return { text: term.key === 'word' ? values : t('filter.chip', { name, values }), ignored: names.length === 0 }
}
