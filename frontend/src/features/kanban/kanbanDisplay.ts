import i18next from 'i18next'
import type { MenuEntry } from '@/ui/Menu'
import { selectItem } from '@/ui/Select'
import { changeSettings, useView } from '@/state/currentView'
import { groupingItem, hidingItems } from '@/features/views/display'

const FACTS = {
  reference: 'table.number',
  assignee: 'people.assignee',
  priority: 'task.priority',
  estimate: 'task.estimate',
  labels: 'task.labels',
  due: 'task.due',
  progress: 'table.progress',
} as const

/** What a card can leave out. */
export type CardFact = keyof typeof FACTS

/** The board's part of the Display menu. */
export function kanbanDisplay(): MenuEntry[] {
  const { t } = i18next
  const { cards, lanes } = useView.getState().settings
  const first = (['none', 'parent'] as const).map((value) => ({ value, label: t(`board.lanesBy.${value}`) }))
  const facts = Object.entries(FACTS).map(([key, name]) => ({ key, name: t(name) }))
  // Top-level cards have no parents to make lanes of, so each choice gives way to the other.
  return [
    groupingItem(t('board.lanes'), lanes, first, (chosen) =>
      changeSettings({ lanes: chosen, cards: chosen === 'parent' && cards === 'top' ? 'second' : cards }),
    ),
    selectItem({
      label: t('board.cards'),
      value: cards,
      onChange: (chosen) =>
        changeSettings({ cards: chosen, lanes: chosen === 'top' && lanes === 'parent' ? 'none' : lanes }),
      options: (['top', 'second', 'leaves'] as const).map((value) => ({ value, label: t(`board.levels.${value}`) })),
    }),
    { label: t('display.onCards'), submenu: hidingItems('hiddenOnCards', facts) },
  ]
}
