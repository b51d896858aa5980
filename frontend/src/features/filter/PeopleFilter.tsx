import { toggled } from '@/api/order'
import type { Term } from '@/api/types'
import { useTranslation } from '@/locales'
import { Avatar } from '@/ui/Avatar'
import { changeSettings, useView } from '@/state/currentView'
import styles from './FilterBar.module.css'

// More than this would crowd the bar. The menu has everyone.
const MOST = 6

const isAboutPeople = ({ key, not }: Term) => key === 'assignee' && !not

/** An avatar for each person, which adds them to the filter or takes them out. */
export function PeopleFilter() {
  const { t } = useTranslation()
  const people = useView((view) => view.people)
  const filter = useView(({ settings }) => settings.filter)
  const chosen = filter.find(isAboutPeople)?.values ?? []
  function toggle(id: string) {
    const values = toggled(chosen, id)
    const others = filter.toSpliced(filter.findIndex(isAboutPeople), chosen.length > 0 ? 1 : 0)
    changeSettings({ filter: values.length > 0 ? [...others, { key: 'assignee', values }] : others })
  }
  if (people.length === 0 || people.length > MOST) return null
  return (
    <fieldset className={styles.people} aria-label={t('people.title')}>
      {people.map(({ id, name, color }) => (
        <button
          key={id}
          type="button"
          title={t('people.tasksOf', { name })}
          aria-pressed={chosen.includes(id)}
          onClick={() => toggle(id)}
        >
          <Avatar name={name} color={color} decorative />
        </button>
      ))}
    </fieldset>
  )
}
