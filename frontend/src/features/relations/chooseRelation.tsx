import i18next from 'i18next'
import { create } from 'zustand'
import type { Card, Relation } from '@/api/types'
import { useTranslation } from '@/locales'
import { Segmented } from '@/ui/Segmented'
import { offerToPushDependents } from '@/features/schedule/changeDates'
import { askForTask } from '@/features/search/TaskPicker'
import { mutate } from '@/features/undo/mutate'
import { type Role, toRelation } from './kinds'
import styles from './Relations.module.css'

const useRole = create<Role>(() => 'blocks')

export async function link(relation: Relation) {
  const result = await mutate('Link', relation, { quiet: true })
  offerToPushDependents(result?.step, [relation.from])
  return result
}

export function chooseRelation({ number, title }: Card) {
  askForTask({
    title: i18next.t('relations.linkTitle', { title }),
    except: [number],
    options: <RoleChoice />,
    pick: (other) => link(toRelation(number, useRole.getState(), other)),
  })
}

function RoleChoice() {
  const { t } = useTranslation()
  return (
    <div className={styles.roles}>
      <Segmented
        label={t('relations.kind')}
        value={useRole()}
        onChange={(role) => useRole.setState(role, true)}
        options={(['blocks', 'blockedBy', 'relates', 'duplicates'] as const).map(
          (role) => [role, t(`relations.roles.${role}`)] as const,
        )}
      />
    </div>
  )
}
