import i18next from 'i18next'
import { Diamond, Minus, Plus } from 'lucide-react'
import type { Card, Milestone } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { byName } from '@/lib/names'
import type { MenuEntry } from '@/ui/Menu'
import { createMilestone } from '@/features/milestones/NewMilestone'
import { editTasks } from './taskActions'

/** Milestones are sent by name, so that tasks on several boards each get their own board's. */
export function milestoneChoices(milestones: Milestone[], numbers: number[], board?: string, card?: Card): MenuEntry[] {
  const { t } = i18next
  const set = (milestone: string) => editTasks(numbers, { milestone })
  return [
    ...byName(milestones).map(({ ids, name, due }) => ({
      label: due ? `${name} · ${shortDay(due, useToday.getState())}` : name,
      icon: Diamond,
      checked: ids.includes(card?.milestoneId ?? ''),
      run: () => set(name),
    })),
    milestones.length > 0 && {
      label: t(card?.parent ? 'people.inherit' : 'milestones.none'),
      icon: Minus,
      run: () => set(''),
    },
    milestones.length > 0 && board !== undefined && 'separator',
    board !== undefined && { label: t('milestones.new'), icon: Plus, run: () => createMilestone(board, set) },
  ]
}
