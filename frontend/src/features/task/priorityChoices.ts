import i18next from 'i18next'
import { Minus } from 'lucide-react'
import type { MenuEntry } from '@/ui/Menu'
import { PRIORITIES } from './badges'
import { editTasks } from './taskActions'

export function priorityChoices(numbers: number[], current?: string): MenuEntry[] {
  const choice = (priority: string, label: string, color: string) => ({
    label,
    color,
    checked: priority === current,
    run: () => editTasks(numbers, { priority }, { priority }),
  })
  return [
    ...PRIORITIES.map(({ name, color }) => choice(name, i18next.t(`priorities.${name}`), color)),
    'separator',
    { ...choice('', i18next.t('priorities.none'), ''), icon: Minus },
  ]
}
