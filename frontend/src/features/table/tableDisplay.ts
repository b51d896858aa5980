import i18next from 'i18next'
import { SlidersHorizontal } from 'lucide-react'
import type { MenuEntry } from '@/ui/Menu'
import { changeSettings, useView } from '@/state/currentView'
import { goToPageOf } from '@/state/navigation'
import { collapseAllItem, groupingItem, hidingItems } from '@/features/views/display'
import { allColumns } from './columns'

/** The table's part of the Display menu. */
export function tableDisplay(): MenuEntry[] {
  const { t } = i18next
  const view = useView.getState()
  const { board, group } = view
  const columns = hidingItems('hiddenColumns', allColumns(view, !board).slice(1))
  return [
    groupingItem(t('display.group'), group, [{ value: '', label: t('dashboard.by.list.title') }], (chosen) =>
      changeSettings({ group: chosen }),
    ),
    {
      label: t('table.columns'),
      submenu: [
        ...columns,
        board && 'separator',
        board && { label: t('fields.edit'), icon: SlidersHorizontal, run: () => goToPageOf(board.id, 'fields') },
      ],
    },
    collapseAllItem(),
  ]
}
