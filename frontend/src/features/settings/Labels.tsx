import i18next from 'i18next'
import { Ellipsis, Trash2 } from 'lucide-react'
import { write } from '@/api/client'
import { useWorkspace } from '@/api/queries'
import type { Label } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Tag } from '@/ui/Chip'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { colorItem, renameItem } from '@/ui/menuItems'
import styles from '@/ui/settings.module.css'
import { mutate } from '@/features/undo/mutate'

function labelMenu({ id, name, color }: Label): MenuEntry[] {
  return [
    renameItem(name, (text) => write('EditLabel', { label: id, name: text })),
    colorItem(color, (chosen) => mutate('EditLabel', { label: id, color: chosen }, { quiet: true })),
    'separator',
    { label: i18next.t('labels.delete'), icon: Trash2, run: () => mutate('DeleteLabel', { label: id }) },
  ]
}

export function Labels() {
  const { t } = useTranslation()
  const { labels } = useWorkspace()
  if (labels.length === 0) return <p className={`${styles.text} soft`}>{t('labels.none')}</p>
  return labels.map((label) => (
    <div key={label.id} className={styles.row}>
      <Tag color={label.color}>{label.name}</Tag>
      <Menu
        align="end"
        entries={() => labelMenu(label)}
        trigger={<IconButton icon={Ellipsis} label={t('common.actionsFor', { name: label.name })} />}
      />
    </div>
  ))
}
