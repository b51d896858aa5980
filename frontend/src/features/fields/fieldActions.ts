import i18next from 'i18next'
import { Trash2 } from 'lucide-react'
import { write } from '@/api/client'
import type { Field, Option, Place } from '@/api/types'
import type { MenuEntry } from '@/ui/Menu'
import { colorItem, orderItems, renameItem } from '@/ui/menuItems'
import { mutate } from '@/features/undo/mutate'
import { fieldsOn } from './values'

const quiet = { quiet: true }

export function fieldMenu({ id: field, name, boardId }: Field): MenuEntry[] {
  return [
    renameItem(name, (text) => write('EditField', { field, name: text })),
    ...orderItems(fieldsOn(boardId), field, (place) => mutate('EditField', { field, place }, quiet)),
    'separator',
    { label: i18next.t('fields.delete'), icon: Trash2, run: () => mutate('DeleteField', { field }) },
  ]
}

export const moveOption = (field: Field, option: string, place: Place) =>
  mutate('EditOption', { field: field.id, option, place }, quiet)

export function optionMenu(field: Field, { id, name, color }: Option): MenuEntry[] {
  const which = { field: field.id, option: id }
  return [
    renameItem(name, (text) => write('EditOption', { ...which, name: text })),
    colorItem(color, (chosen) => mutate('EditOption', { ...which, color: chosen }, quiet)),
    ...orderItems(field.options, id, (place) => moveOption(field, id, place)),
    'separator',
    { label: i18next.t('labels.delete'), icon: Trash2, run: () => mutate('DeleteOption', which) },
  ]
}
