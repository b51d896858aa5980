import { Check, Minus, Plus } from 'lucide-react'
import { useState } from 'react'
import { useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { sameName } from '@/lib/names'
import { ranked } from '@/lib/rank'
import { useTranslation } from '@/locales'
import { Picker, type PickerItem } from '@/ui/Picker'
import { Assignee } from '@/features/badges/badges'
import styles from './editors.module.css'
import { editTasks } from './taskActions'

/** Gives tasks to a person, who may be new. `card` is the one whose assignee it marks. */
export function PersonPicker({ numbers, card, close }: { numbers: number[]; card?: Card; close: () => void }) {
  const { t } = useTranslation()
  const [search, setSearch] = useState('')
  const name = search.trim().replace(/^[@＠]/, '')
  const meFirst = useWorkspace().people.toSorted((a, b) => Number(b.me) - Number(a.me))
  const found = ranked(meFirst, name)
  const give = (assignee: string) => () => {
    close()
    editTasks(numbers, { assignee })
  }
  const items: PickerItem[] = found.map(({ id, me }) => ({
    id,
    pick: give(id),
    content: (
      <>
        <Assignee id={id} />
        {me && <span className="soft">{t('people.me')}</span>}
        {id === card?.assigneeId && <Check className="end" size={14} role="img" aria-label={t('filter.chosen')} />}
      </>
    ),
  }))
  const add = (id: string, Icon: typeof Plus, text: string, assignee: string) =>
    items.push({
      id,
      pick: give(assignee),
      content: (
        <>
          <Icon size={14} />
          <span className="clip">{text}</span>
        </>
      ),
    })
  if (name && !found.some((person) => sameName(person.name, name))) add('new', Plus, t('people.add', { name }), name)
  if (!name && found.length > 0) add('none', Minus, t(card?.parent ? 'people.inherit' : 'people.nobody'), '')
  return (
    <div className={styles.labels}>
      <Picker
        label={t('people.search')}
        search={search}
        onSearch={setSearch}
        items={items}
        nothing={t('people.typeToAdd')}
      />
    </div>
  )
}
