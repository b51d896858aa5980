import { Ellipsis } from 'lucide-react'
import { type MouseEvent, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { Card } from '@/api/types'
import { IconButton } from '@/ui/Button'
import { Menu, useRowMenu } from '@/ui/Menu'
import { openTask } from '../shell/navigation'
import { enterPanel, focusTask, useFocusRequest } from './focus'
import { taskMenu } from './taskMenu'

/** What cards and other rows of tasks share: opening, the focus, the keys and the menu. */
export function useTaskRow(card: Card, menuClassName?: string) {
  const { t } = useTranslation()
  const ref = useRef<HTMLButtonElement>(null)
  const menu = useRowMenu()
  useFocusRequest(card.number, ref)

  function onClick(event: MouseEvent) {
    const byKeyboard = event.detail === 0
    // A subtask's row goes away with the panel that shows it.
    if (byKeyboard || ref.current?.closest('[data-task-panel]')) return enterPanel(card.number)
    openTask(card.number)
    focusTask(card.number)
  }

  const label = t('common.actionsFor', { name: card.title })
  return {
    row: { 'data-task-row': card.number, ...menu.row },
    opener: { ref, onClick },
    menu: (
      <Menu
        {...menu.state}
        entries={() => taskMenu(card, true)}
        finalFocus={ref}
        trigger={<IconButton className={menuClassName} icon={Ellipsis} label={label} keys="m" tabIndex={-1} />}
      />
    ),
  }
}
