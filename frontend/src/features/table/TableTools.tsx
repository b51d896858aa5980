import { ChevronDown, X } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { changeViewOptions, useViewOptions } from '@/api/viewOptions'
import { Button } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { COLUMNS } from './columns'

export function TableTools({ boardId }: { boardId: string }) {
  const { t } = useTranslation()
  const { hiddenColumns: hidden, sort } = useViewOptions(boardId)
  const sortedBy = COLUMNS.find(({ key }) => key === sort)
  const choices = () =>
    COLUMNS.slice(1).map(({ key, name }) => ({
      label: t(name),
      checked: !hidden.includes(key),
      run: () =>
        changeViewOptions(boardId, {
          hiddenColumns: hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key],
        }),
    }))
  return (
    <>
      <Menu
        entries={choices}
        trigger={
          <Button>
            {t('table.columns')}
            <ChevronDown className="soft" size={13} />
          </Button>
        }
      />
      {sortedBy && (
        <Button
          look="quiet"
          title={t('table.ownOrder')}
          onClick={() => changeViewOptions(boardId, { sort: '', descending: false })}
        >
          {t('table.sortedBy', { name: t(sortedBy.name) })}
          <X size={13} />
        </Button>
      )}
    </>
  )
}
