import i18next from 'i18next'
import { CalendarOff, Ellipsis, Gauge, Plus, Trash2, UserRoundCheck } from 'lucide-react'
import { useState } from 'react'
import { write } from '@/api/client'
import { optimistic, useWorkspace } from '@/api/queries'
import type { Person, PersonFields } from '@/api/types'
import { useTranslation } from '@/locales'
import { askForText } from '@/ui/ask'
import { Button, IconButton } from '@/ui/Button'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { colorItem, renameItem } from '@/ui/menuItems'
import styles from '@/ui/settings.module.css'
import { Assignee } from '@/features/badges/badges'
import { mutate } from '@/features/undo/mutate'
import { DayList } from './DayList'

function change({ id }: Person, fields: PersonFields) {
  const update = optimistic.workspace((workspace) => ({
    ...workspace,
    people: workspace.people.map((person) => (person.id === id ? { ...person, ...fields } : person)),
  }))
  return mutate('EditPerson', { person: id, fields }, { optimistic: update, quiet: true })
}

function askForShare({ id, name, share }: Person) {
  const { t } = i18next
  askForText({
    title: t('people.shareOf', { name }),
    label: t('people.perCent'),
    hint: t('people.shareHint'),
    action: t('common.save'),
    initial: String(share),
    submit(text) {
      const typed = Number(text.normalize('NFKC').replace('%', ''))
      return write('EditPerson', { person: id, fields: { share: Number.isSafeInteger(typed) ? typed : 0 } })
    },
  })
}

function addPerson() {
  const { t } = i18next
  askForText({
    title: t('people.new'),
    label: t('common.name'),
    action: t('capture.add'),
    submit: (name) => write('CreatePerson', { name }),
  })
}

export function People() {
  const { t } = useTranslation()
  const { people } = useWorkspace()
  return (
    <>
      {people.map((person) => (
        <PersonRow key={person.id} person={person} />
      ))}
      <div className={styles.row}>
        <p className="soft">{t('people.hint')}</p>
        <Button icon={Plus} onClick={addPerson}>
          {t('people.new')}
        </Button>
      </div>
    </>
  )
}

function PersonRow({ person }: { person: Person }) {
  const { t } = useTranslation()
  const { id, name, color, me, share, daysOff } = person
  const [editingDays, setEditingDays] = useState(false)
  const entries = (): MenuEntry[] => [
    { label: t('people.isMe'), icon: UserRoundCheck, checked: me, run: () => change(person, { me: !me }) },
    renameItem(name, (text) => write('EditPerson', { person: id, fields: { name: text } })),
    colorItem(color, (chosen) => change(person, { color: chosen })),
    { label: t('people.share'), icon: Gauge, run: () => askForShare(person) },
    { label: t('week.daysOff'), icon: CalendarOff, run: () => setEditingDays(true) },
    'separator',
    { label: t('people.remove'), icon: Trash2, run: () => mutate('DeletePerson', { person: id }) },
  ]
  return (
    <div>
      <div className={styles.row}>
        <Assignee id={id} />
        <span className="end soft nowrap">
          {[me && t('people.me'), share < 100 && t('people.ofTheirTime', { share })].filter(Boolean).join(' · ')}
        </span>
        <Menu
          align="end"
          entries={entries}
          trigger={<IconButton icon={Ellipsis} label={t('common.actionsFor', { name })} />}
        />
      </div>
      {(editingDays || daysOff.length > 0) && (
        <div className={styles.subrow}>
          <span className={styles.name}>{t('week.daysOff')}</span>
          <DayList
            label={t('people.daysOffOf', { name })}
            days={daysOff}
            onChange={(days) => {
              setEditingDays(true)
              change(person, { daysOff: days })
            }}
          />
        </div>
      )}
    </div>
  )
}
