import i18next from 'i18next'
import type { MenuEntry } from '@/ui/Menu'
import { useView } from '@/state/currentView'
import type { ViewType } from '@/state/viewSettings'
import { kanbanDisplay } from '@/features/kanban/kanbanDisplay'
import { tableDisplay } from '@/features/table/tableDisplay'
import { collapseAllItem } from '@/features/views/display'
import { sortChoices, sortName } from '@/features/views/sorting'

const OWN_ENTRIES: Partial<Record<ViewType, () => MenuEntry[]>> = {
  board: kanbanDisplay,
  table: tableDisplay,
  gantt: () => [collapseAllItem()],
}

/** How the current view is arranged, and what it shows. */
export function displayMenu(): MenuEntry[] {
  const { t } = i18next
  const { settings, fields } = useView.getState()
  return [
    { label: t('sort.label'), value: sortName(settings.sort, fields) ?? t('sort.own'), submenu: sortChoices() },
    ...(OWN_ENTRIES[settings.type]?.() ?? []),
  ]
}
