import { X } from 'lucide-react'
import type { NameRole } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import styles from '@/ui/settings.module.css'
import { mutate } from '@/features/undo/mutate'

/** What "all like this" has taught the import. */
export function NameRoles({ choices }: { choices: NameRole[] }) {
  const { t } = useTranslation()
  return choices.map(({ name, role }) => (
    <div key={name} className={styles.row}>
      <span className="clip">{name}</span>
      <span className={`${styles.name} soft end`}>{t(role === 'task' ? 'nameRoles.task' : 'nameRoles.note')}</span>
      <IconButton icon={X} label={t('nameRoles.forget', { name })} onClick={() => mutate('ForgetNameRole', { name })} />
    </div>
  ))
}
