import { Check, Plus } from 'lucide-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { Dot } from '@/ui/Chip'
import { Picker, type PickerItem } from '@/ui/Picker'
import styles from './Fields.module.css'
import { editTask } from './taskActions'

export function LabelPicker({ card }: { card: Card }) {
  const { t } = useTranslation()
  const [search, setSearch] = useState('')
  const name = search.trim()
  const found = useWorkspace().labels.filter((label) => label.name.toLowerCase().includes(name.toLowerCase()))
  const isNew = name !== '' && !found.some((label) => label.name.toLowerCase() === name.toLowerCase())

  function toggle(id: string) {
    const others = card.labelIds.filter((other) => other !== id)
    if (card.labelIds.includes(id)) editTask(card, { removeLabels: [id] }, { labelIds: others })
    else editTask(card, { addLabels: [id] }, { labelIds: [...others, id] })
    setSearch('')
  }

  async function create() {
    if (await editTask(card, { addLabels: [name] })) setSearch((now) => (now === search ? '' : now))
  }

  const items: PickerItem[] = found.map(({ id, name, color }) => ({
    id,
    pick: () => toggle(id),
    content: (
      <>
        <Dot color={color} />
        <span className="clip">{name}</span>
        {card.labelIds.includes(id) && <Check className="end" size={14} role="img" aria-label={t('labels.applied')} />}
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
