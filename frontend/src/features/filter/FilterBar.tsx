import { ListFilter, X } from 'lucide-react'
import { useWorkspace } from '@/api/queries'
import type { Term } from '@/api/types'
import { byName } from '@/lib/names'
import { useSteady } from '@/lib/press'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { Popover } from '@/ui/Popover'
import { changeSettings, useView } from '@/state/currentView'
import { useMatch } from '@/state/shownTasks'
import { offeredKeys } from './choices'
import styles from './FilterBar.module.css'
import { FilterField } from './FilterField'
import { formatTerm, termName } from './format'
import { Ignored } from './Ignored'
import { PeopleFilter } from './PeopleFilter'
import { TermEditor } from './TermEditor'

const chips = () => useView.getState().settings.filter
const focusAddButton = () => document.querySelector<HTMLElement>('[data-filter-menu]')?.focus()

export function FilterBar() {
  const terms = useSteady(useView(({ settings }) => settings.filter))
  return (
    <>
      <AddMenu />
      <FilterField />
      <PeopleFilter />
      {terms.map((term, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a chip must stay open while its term changes
        <TermChip key={index} term={term} index={index} />
      ))}
      <Count />
    </>
  )
}

function AddMenu() {
  const { t } = useTranslation()
  // A new chip is empty, and opens by itself.
  const add = (term: Omit<Term, 'values'>) => () => changeSettings({ filter: [...chips(), { ...term, values: [] }] })
  function entries(): MenuEntry[] {
    const { fields } = useView.getState()
    return [
      ...offeredKeys(useView.getState()).map((key) => ({
        label: t(`filter.keys.${key}`),
        run: add({ key }),
      })),
      fields.length > 0 && 'separator',
      ...byName(fields).map(({ name, ids }) => ({ label: name, run: add({ key: 'field', fields: ids }) })),
    ]
  }
  return (
    <Menu
      entries={entries}
      trigger={
        <Button data-filter-menu icon={ListFilter} title={t('filter.add')}>
          {t('filter.button')}
        </Button>
      }
    />
  )
}

function TermChip({ term, index }: { term: Term; index: number }) {
  const { t } = useTranslation()
  const workspace = useWorkspace()
  const { text, ignored } = formatTerm(term, workspace)
  function remove() {
    changeSettings({ filter: chips().toSpliced(index, 1) })
    focusAddButton()
  }
  return (
    <span className={styles.chip} data-testid="filter-chip" data-ignored={ignored}>
      <Popover
        label={termName(term, workspace)}
        openAtFirst={term.values.length === 0}
        onClose={() => chips()[index]?.values.length === 0 && remove()}
        trigger={
          <button type="button" className={styles.term} title={text}>
            {text}
          </button>
        }
      >
        {(close) => (
          <TermEditor
            term={term}
            onChange={(changed) => changeSettings({ filter: chips().with(index, changed) })}
            close={close}
          />
        )}
      </Popover>
      <button type="button" className={styles.remove} aria-label={t('filter.remove', { text })} onClick={remove}>
        <X size={12} />
      </button>
    </span>
  )
}

function Count() {
  const { t } = useTranslation()
  const filtered = useSteady(useView(({ query }) => query.filter.length > 0))
  const { matching = 0, total } = useSteady(useMatch()) ?? {}
  return (
    <span className={styles.count} aria-live="polite">
      {filtered && total !== undefined && (
        <span title={t('filter.countHint')}>{t('filter.count', { matching, total })}</span>
      )}
      <Ignored />
    </span>
  )
}
