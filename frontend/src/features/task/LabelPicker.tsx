import { Check, Plus } from 'lucide-react'
import { useState } from 'react'
import { useWorkspace } from '@/api/queries'
import { sameName } from '@/lib/names'
import { ranked } from '@/lib/rank'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { Picker, type PickerItem } from '@/ui/Picker'
import styles from './editors.module.css'
import { editTasks } from './taskActions'

/** `applied` are the labels that all of the tasks have. */
export function LabelPicker({ numbers, applied }: { numbers: number[]; applied: string[] }) {
  const { t } = useTranslation()
  const [search, setSearch] = useState('')
  const name = search.trim()
  const found = ranked(useWorkspace().labels, name)
  const isNew = name !== '' && !found.some((label) => sameName(label.name, name))

  function toggle(id: string) {
    editTasks(numbers, applied.includes(id) ? { removeLabels: [id] } : { addLabels: [id] })
    setSearch('')
  }

  async function create() {
    if (await editTasks(numbers, { addLabels: [name] })) setSearch((now) => (now === search ? '' : now))
  }

  const items: PickerItem[] = found.map(({ id, name, color }) => ({
    id,
    pick: () => toggle(id),
    content: (
      <>
        <Dot color={color} />
        <span className="clip">{name}</span>
        {applied.includes(id) && <Check className="end" size={14} role="img" aria-label={t('labels.applied')} />}
      </>
    ),
  }))
  if (isNew) {
    const content = (
      <>
        <Plus size={14} />
        <span className="clip">{t('labels.create', { name })}</span>
      </>
    )
    items.push({ id: 'new', pick: create, content })
  }
  return (
    <div className={styles.labels}>
      <Picker
        label={t('labels.search')}
        search={search}
        onSearch={setSearch}
        items={items}
        nothing={t('labels.typeToCreate')}
      />
    </div>
  )
}
