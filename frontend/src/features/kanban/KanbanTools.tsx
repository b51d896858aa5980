import i18next from 'i18next'
import { byName } from '@/lib/names'
import { useTranslation } from '@/locales'
import { Select, type SelectProps } from '@/ui/Select'
import { changeSettings, useView } from '@/state/currentView'
import { fieldKey } from '@/features/fields/values'

export function kanbanChoices({ settings: { cards, lanes }, fields } = useView.getState()): SelectProps<string>[] {
  const { t } = i18next
  const selects = byName(fields.filter(({ kind }) => kind === 'select'))
  const byField = selects.find(({ ids }) => ids.some((id) => fieldKey({ id }) === lanes))
  // Top-level cards have no parents to make lanes of, so each choice gives way to the other.
  return [
    {
      label: t('board.cards'),
      value: cards,
      onChange: (chosen) =>
        changeSettings({ cards: chosen, lanes: chosen === 'top' && lanes === 'parent' ? 'none' : lanes }),
      options: (['top', 'second', 'leaves'] as const).map((value) => ({ value, label: t(`board.levels.${value}`) })),
    },
    {
      label: t('board.lanes'),
      value: lanes.startsWith('field:') ? (byField ? fieldKey(byField) : 'none') : lanes,
      onChange: (chosen) =>
        changeSettings({ lanes: chosen, cards: chosen === 'parent' && cards === 'top' ? 'second' : cards }),
      options: [
        ...(['none', 'parent', 'priority', 'label', 'assignee', 'milestone'] as const).map((value) => ({
          value,
          label: t(`board.lanesBy.${value}`),
        })),
        ...selects.map((field) => ({ value: fieldKey(field), label: t('board.lanesBy.field', { name: field.name }) })),
      ],
    },
  ]
}

export function KanbanTools() {
  useTranslation()
  return kanbanChoices(useView()).map((choice) => <Select key={choice.label} named {...choice} />)
}
