import i18next from 'i18next'
import { byName } from '@/lib/names'
import type { MenuItem } from '@/ui/Menu'
import { selectItem } from '@/ui/Select'
import { changeSettings, useView } from '@/state/currentView'
import { fieldKey } from '@/features/fields/values'
import { hasOpenParent } from './useLines'
import { viewCommands } from './viewCommands'

// The parts of the Display menu that several views share.

/** Offers what lanes and groups are made by, after the view's own choices. The first of those stands in for a field that is gone. */
export function groupingItem(
  label: string,
  by: string,
  own: { value: string; label: string }[],
  onChange: (by: string) => void,
): MenuItem {
  const { t } = i18next
  const selects = byName(useView.getState().fields.filter(({ kind }) => kind === 'select'))
  const field = selects.find(({ ids }) => ids.some((id) => fieldKey({ id }) === by))
  const options = [
    ...own,
    ...(['assignee', 'milestone', 'priority', 'label'] as const).map((value) => ({
      value,
      label: t(`board.lanesBy.${value}`),
    })),
    ...selects.map((each) => ({ value: fieldKey(each), label: t('board.lanesBy.field', { name: each.name }) })),
  ]
  const value = field ? fieldKey(field) : by.startsWith('field:') ? (own[0]?.value ?? '') : by
  return selectItem({ label, value, options, onChange })
}

/** A box for each thing that a setting can hide. */
export function hidingItems(setting: 'hiddenColumns' | 'hiddenOnCards', things: { key: string; name: string }[]) {
  const hidden = useView.getState().settings[setting]
  return things.map(
    ({ key, name }): MenuItem => ({
      label: name,
      checked: !hidden.includes(key),
      run: () =>
        changeSettings({
          [setting]: hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key],
        }),
    }),
  )
}

export const collapseAllItem = (): MenuItem => ({
  label: i18next.t(hasOpenParent() ? 'display.collapseAll' : 'display.expandAll'),
  keys: viewCommands.collapseAll.keys[0],
  run: viewCommands.collapseAll.run,
})
