import { type KeyboardEvent, type MouseEvent, useRef } from 'react'
import { cached } from '@/api/queries'
import type { Card } from '@/api/types'
import { isInPopup, isTextField } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { RowMenu, useRowMenu } from '@/ui/Menu'
import { type Command, dispatch } from '@/state/commands'
import { enterPanel, focusTask, useRowFocus } from '@/state/focus'
import { openTask, useLocation } from '@/state/navigation'
import { clearSelection, selectRange, toggleSelected, useSelected } from '@/state/selection'
import { useMatchesBeneath } from '@/state/shownTasks'
import { taskMenu } from './taskMenu'

/**
 * What cards and other rows of tasks share: opening, selecting, the focus, the keys and the menu.
 * `commands` are the view's own. Those with an icon are in the menu too.
 */
export function useTaskRow(card: Card, commands: Record<string, Command<Card>>, menuClassName?: string) {
  const { t } = useTranslation()
  const { number } = card
  const ref = useRef<HTMLButtonElement>(null)
  const menu = useRowMenu()
  const open = useLocation(({ task }) => task === number)
  const selected = useSelected(({ numbers }) => numbers.has(number))
  const context = useMatchesBeneath(number) !== undefined
  useRowFocus(number, ref)

  function onClick(event: MouseEvent) {
    const byKeyboard = event.detail === 0
    // A subtask's row goes away with the panel that shows it.
    if (byKeyboard || ref.current?.closest('[data-task-panel]')) return enterPanel(number)
    if (event.shiftKey) selectRange(number, useLocation.getState().task)
    else if (event.ctrlKey || event.metaKey) toggleSelected(number)
    else {
      clearSelection()
      openTask(number)
    }
    focusTask(number)
  }

  function onKeyDown({ target, nativeEvent }: KeyboardEvent) {
    // A held key can repeat before the last press has been rendered.
    if (!isTextField(target) && !isInPopup(target)) dispatch(nativeEvent, commands, cached.card(number) ?? card)
  }

  const label = t('common.actionsFor', { name: card.title })
  return {
    row: {
      'data-task-row': number,
      'data-open': open,
      'data-selected': selected,
      'data-context': context,
      onKeyDown,
      ...menu.row,
    },
    opener: { ref, onClick },
    selected,
    menu: (
      <RowMenu
        {...menu.state}
        entries={() =>
          taskMenu(
            card,
            Object.values(commands).filter(({ icon }) => icon),
          )
        }
        finalFocus={ref}
        button={{ className: menuClassName, label, tabIndex: -1 }}
      />
    ),
  }
}
