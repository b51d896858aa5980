import i18next from 'i18next'
import { ChevronDown, SlidersHorizontal } from 'lucide-react'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { changeSettings, useView } from '@/state/currentView'
import { goToPageOf } from '@/state/navigation'
import { allColumns } from './columns'

export function columnChoices(): MenuEntry[] {
  const { t } = i18next
  const {
    board,
    settings: { hiddenColumns: hidden },
  } = useView.getState()
  return [
    ...allColumns(useView.getState(), !board)
      .slice(1)
      .map(({ key, name }) => ({
        label: name,
        checked: !hidden.includes(key),
        run: () =>
          changeSettings({
            hiddenColumns: hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key],
          }),
      })),
    board && 'separator',
    board && { label: t('fields.edit'), icon: SlidersHorizontal, run: () => goToPageOf(board.id, 'fields') },
  ]
}

export function TableTools() {
  const { t } = useTranslation()
  return (
    <Menu
      align="end"
      entries={columnChoices}
      trigger={
        <Button>
          {t('table.columns')}
          <ChevronDown className="soft" size={13} />
        </Button>
      }
    />
  )
}
