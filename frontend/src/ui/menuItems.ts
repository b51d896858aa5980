import i18next from 'i18next'
import { ArrowDown, ArrowUp, Palette, Pencil, Star, StarOff } from 'lucide-react'
import { stepped } from '@/api/order'
import type { Place } from '@/api/types'
import { askForText } from './ask'
import { COLORS } from './Chip'
import type { MenuEntry, MenuItem } from './Menu'

// Boards, lists, labels, fields and views share these menu items.

export function renameItem(name: string, submit: (name: string) => Promise<unknown>): MenuItem {
  const { t } = i18next
  const action = t('common.rename')
  return {
    label: `${action}…`,
    icon: Pencil,
    run: () => askForText({ title: action, label: t('common.name'), action, initial: name, submit }),
  }
}

export function colorItem(current: string, choose: (color: string) => unknown): MenuItem {
  const { t } = i18next
  return {
    label: t('common.color'),
    icon: Palette,
    submenu: COLORS.map((color) => ({
      label: t(`colors.${color}`),
      color,
      checked: color === current,
      run: () => choose(color),
    })),
  }
}

export function starItem(starred: boolean, set: (starred: boolean) => unknown): MenuItem {
  return {
    label: i18next.t(starred ? 'common.unstar' : 'common.star'),
    icon: starred ? StarOff : Star,
    run: () => set(!starred),
  }
}

export function orderItems(siblings: { id: string }[], id: string, move: (place: Place) => unknown): MenuEntry[] {
  const ids = siblings.map((sibling) => sibling.id)
  const [up, down] = [stepped(ids, id, -1), stepped(ids, id, 1)]
  return [
    up && { label: i18next.t('commands.moveUp'), icon: ArrowUp, run: () => move(up) },
    down && { label: i18next.t('commands.moveDown'), icon: ArrowDown, run: () => move(down) },
  ]
}
