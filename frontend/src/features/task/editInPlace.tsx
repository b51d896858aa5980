import i18next from 'i18next'
import { Minus } from 'lucide-react'
import { write } from '@/api/client'
import { cached, useCards } from '@/api/queries'
import type { Card } from '@/api/types'
import { formatPriority, PRIORITIES } from '@/api/vocabulary'
import { showMenuAt, showPopoverAt } from '@/ui/anchored'
import type { MenuEntry } from '@/ui/Menu'
import { targetsOf } from '@/state/selection'
import { RepeatEditor } from '@/features/repeat/RepeatEditor'
import { LabelPicker } from './LabelPicker'
import { milestoneChoices } from './milestoneChoices'
import { PersonPicker } from './PersonPicker'
import { editTasks } from './taskActions'
import { DateEditor, EstimateEditor, ValueEditor } from './ValueEditors'

/** Opens an editor next to a cell or a card. */
export type Editor = (card: Card, anchor: HTMLElement, numbers?: number[]) => void

export const editDate =
  (field: 'start' | 'due'): Editor =>
  (card, anchor, numbers = [card.number]) =>
    showPopoverAt(anchor, i18next.t(`task.${field}`), (close) => (
      <DateEditor numbers={numbers} field={field} value={card[field]} close={close} />
    ))

export const editRepeat: Editor = (card, anchor, numbers) =>
  showPopoverAt(anchor, i18next.t('repeat.title'), (close) => (
    <RepeatEditor card={card} numbers={numbers} close={close} />
  ))

export const editPriority: Editor = (card, anchor, numbers = [card.number]) =>
  showMenuAt(anchor, priorityChoices(numbers, card.priority))

export const editLabels: Editor = (card, anchor, numbers = [card.number]) =>
  showPopoverAt(anchor, i18next.t('task.labels'), () => <SharedLabels numbers={numbers} />)

export const editAssignee: Editor = (card, anchor, numbers = [card.number]) =>
  showPopoverAt(anchor, i18next.t('people.assignee'), (close) => (
    <PersonPicker numbers={numbers} card={card} close={close} />
  ))

export const editMilestone: Editor = (card, anchor, numbers = [card.number]) => {
  const own = cached.workspace().milestones.filter(({ boardId }) => boardId === card.boardId)
  showMenuAt(anchor, milestoneChoices(own, numbers, card.boardId, card))
}

export const editEstimate: Editor = (card, anchor, numbers = [card.number]) =>
  showPopoverAt(anchor, i18next.t('task.estimate'), (close) => (
    <EstimateEditor numbers={numbers} minutes={card.estimate} close={close} />
  ))

export const editWaiting: Editor = (card, anchor, numbers = [card.number]) =>
  showPopoverAt(anchor, i18next.t('waiting.title'), (close) => (
    <ValueEditor
      label={i18next.t('waiting.title')}
      initial={card.inheritsWaiting ? '' : card.waiting}
      example={i18next.t('waiting.example')}
      store={(waiting) => write('EditTasks', { numbers, fields: { waiting }, move: {} }).then(close)}
    >
      {() => <p className="soft small">{i18next.t('waiting.hint')}</p>}
    </ValueEditor>
  ))

const OUTSIDE_EXAMPLES = { outsideKey: 'GAR-12', link: 'https://example.org/GAR-12' }

export const editOutside =
  (field: keyof typeof OUTSIDE_EXAMPLES): Editor =>
  (card, anchor) =>
    showPopoverAt(anchor, i18next.t(`outside.${field}`), (close) => (
      <ValueEditor
        label={i18next.t(`outside.${field}`)}
        initial={card[field]}
        example={OUTSIDE_EXAMPLES[field]}
        store={(text) =>
          write('EditTasks', { numbers: [card.number], fields: { [field]: text }, move: {} }).then(close)
        }
      />
    ))

export function SharedLabels({ numbers }: { numbers: number[] }) {
  const cards = useCards(numbers)
  const applied = cards[0]?.labelIds.filter((id) => cards.every(({ labelIds }) => labelIds.includes(id))) ?? []
  return <LabelPicker numbers={numbers} applied={applied} />
}

/** Makes a command of an editor. It opens where the focus is, and edits the whole selection. */
export const atFocus = (edit: Editor) => (card: Card) => {
  const focused = document.activeElement
  const anchor = focused?.matches('[data-task-panel]') ? focused.querySelector('button') : focused
  if (anchor instanceof HTMLElement) edit(card, anchor, targetsOf(card.number))
}

export function priorityChoices(numbers: number[], current?: string): MenuEntry[] {
  const choice = (priority: string, label: string, color: string) => ({
    label,
    color,
    checked: priority === current,
    run: () => editTasks(numbers, { priority }, { priority }),
  })
  return [
    ...PRIORITIES.map(({ name, color }) => choice(name, formatPriority(name), color)),
    'separator',
    { ...choice('', i18next.t('priorities.none'), ''), icon: Minus },
  ]
}
