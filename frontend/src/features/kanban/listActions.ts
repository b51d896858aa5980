import i18next from 'i18next'
import { Archive, ArrowLeft, ArrowRight, CircleDot, Gauge, Trash2 } from 'lucide-react'
import { write } from '@/api/client'
import { placed, stepped } from '@/api/order'
import { cached, optimistic } from '@/api/queries'
import type { Column, List, Place } from '@/api/types'
import { LIST_KINDS } from '@/api/vocabulary'
import { askForText } from '@/ui/ask'
import type { MenuEntry } from '@/ui/Menu'
import { colorItem, renameItem, starItem } from '@/ui/menuItems'
import { mutate } from '@/features/undo/mutate'

export function createList(board: string) {
  const { t } = i18next
  askForText({
    title: t('list.new'),
    label: t('common.name'),
    action: t('common.create'),
    submit: (name) => write('CreateList', { board, name }),
  })
}

export function moveList(id: string, place: Place) {
  const reordered = optimistic.kanban((view) => {
    const column = view.columns.find(({ list }) => list.id === id)
    return column ? { ...view, columns: placed(view.columns, column, place, ({ list }) => list.id) } : view
  })
  return mutate('EditList', { list: id, place }, { optimistic: reordered, quiet: true })
}

function askForLimit(list: List) {
  const { t } = i18next
  askForText({
    title: t('list.limit'),
    label: t('list.limitField'),
    hint: t('list.limitHint'),
    action: t('common.save'),
    initial: list.wipLimit ? String(list.wipLimit) : '',
    submit(text) {
      const limit = Number(text.normalize('NFKC'))
      // Go words the refusal of anything else.
      return write('EditList', { list: list.id, wipLimit: Number.isSafeInteger(limit) ? limit : -1 })
    },
  })
}

export function listMenu({ list, cards, total }: Column): MenuEntry[] {
  const { t } = i18next
  const { id } = list
  const siblings = cached.kanban()?.columns.map((column) => column.list.id) ?? []
  const [left, right] = [stepped(siblings, id, -1), stepped(siblings, id, 1)]
  return [
    renameItem(list.name, (name) => write('EditList', { list: id, name })),
    colorItem(list.color, (color) => mutate('EditList', { list: id, color }, { quiet: true })),
    {
      label: t('list.kind'),
      icon: CircleDot,
      submenu: LIST_KINDS.map((kind) => ({
        label: t(`list.kinds.${kind}`),
        checked: kind === list.kind,
        run: () => mutate('EditList', { list: id, kind }),
      })),
    },
    { label: `${t('list.limit')}…`, icon: Gauge, run: () => askForLimit(list) },
    starItem(list.starred, (starred) => mutate('EditList', { list: id, starred }, { quiet: true })),
    left && { label: t('list.moveLeft'), icon: ArrowLeft, run: () => moveList(id, left) },
    right && { label: t('list.moveRight'), icon: ArrowRight, run: () => moveList(id, right) },
    'separator',
    {
      label: t(cards.length < total ? 'list.archiveShown' : 'list.archiveAll'),
      icon: Archive,
      disabled: !cards.length,
      run: () => mutate('ArchiveTasks', { numbers: cards }),
    },
    { label: t('commands.trash'), icon: Trash2, run: () => mutate('TrashList', { list: id }) },
  ]
}
