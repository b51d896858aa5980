import i18next from 'i18next'
import {
  Bot,
  CalendarDays,
  Columns3,
  Diamond,
  Flag,
  Hash,
  Hourglass,
  Link,
  type LucideIcon,
  Repeat,
  SlidersHorizontal,
  Tag,
  Timer,
  UserRound,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type { Card, Workspace } from '@/api/types'
import { type Day, shortDay } from '@/lib/days'
import { formatEstimate, formatWork } from '@/lib/estimate'
import { showMenuAt } from '@/ui/anchored'
import { menuItem } from '@/state/commands'
import { Assignee, Labels, MilestoneName, Priority } from '@/features/badges/badges'
import { StateIcon } from '@/features/badges/icons'
import { Value } from '@/features/fields/Value'
import { fieldValue } from '@/features/fields/values'
import { RepeatText } from '@/features/repeat/RepeatMark'
import {
  type Editor,
  editAssignee,
  editDate,
  editEstimate,
  editLabels,
  editMilestone,
  editOutside,
  editPriority,
  editRepeat,
  editWaiting,
} from '@/features/task/editInPlace'
import { editValue } from '@/features/task/fieldEditors'
import { showsSpan, showsTotal } from '@/features/task/fromSubtasks'
import { taskCommands } from '@/features/task/taskCommands'
import { listChoices } from '@/features/task/taskMenu'

/** One of a task's fields, as the panel shows it. */
export interface Property {
  name: string
  icon: LucideIcon
  /** Nothing, if the field is not set. */
  value: ReactNode
  /** The value doesn't say by itself which field it is, so the name stands before it. */
  named?: boolean
  /** Where the value comes from, if it is not the task's own. */
  from?: 'fromParent' | 'fromSubtasks' | false
  edit: Editor
}

function dateOf(card: Card, field: 'start' | 'due', today: Day): Property {
  const derived = showsSpan(card)
  const day = derived ? card[field === 'start' ? 'spanStart' : 'spanDue'] : card[field]
  return {
    name: i18next.t(`task.${field}`),
    icon: CalendarDays,
    value: day && shortDay(day, today),
    named: true,
    from: derived && 'fromSubtasks',
    edit: editDate(field),
  }
}

export function propertiesOf(card: Card, { lists, fields }: Workspace, today: Day): Record<string, Property> {
  const { t } = i18next
  const list = lists.find(({ id }) => id === card.listId)
  const summed = showsTotal(card)
  const custom = fields
    .filter(({ boardId }) => boardId === card.boardId)
    .map((field): [string, Property] => {
      const value = fieldValue(card, field) && <Value card={card} field={field} />
      return [field.id, { name: field.name, icon: SlidersHorizontal, value, named: true, edit: editValue(field) }]
    })
  return {
    list: {
      name: t('task.list'),
      icon: Columns3,
      value: list && (
        <>
          <StateIcon kind={list.kind} color={card.cancelled ? 'gray' : list.color} />
          <span className="clip">{card.cancelled ? t('task.wontDo') : list.name}</span>
        </>
      ),
      edit: (_, anchor) => showMenuAt(anchor, listChoices(card)),
    },
    assignee: {
      name: t('people.assignee'),
      icon: UserRound,
      value: card.assigneeId && <Assignee id={card.assigneeId} />,
      from: card.inheritsAssignee && 'fromParent',
      edit: editAssignee,
    },
    priority: {
      name: t('task.priority'),
      icon: Flag,
      value: card.priority && <Priority priority={card.priority} />,
      edit: editPriority,
    },
    start: dateOf(card, 'start', today),
    due: dateOf(card, 'due', today),
    estimate: {
      name: t('task.estimate'),
      icon: Timer,
      value: summed ? formatWork(card.work) : formatEstimate(card.estimate),
      from: summed && 'fromSubtasks',
      edit: editEstimate,
    },
    milestone: {
      name: t('milestones.one'),
      icon: Diamond,
      value: card.milestoneId && <MilestoneName id={card.milestoneId} />,
      from: card.inheritsMilestone && 'fromParent',
      edit: editMilestone,
    },
    waiting: {
      name: t('waiting.title'),
      icon: Hourglass,
      value: card.waiting && <span className="clip">{card.waiting}</span>,
      named: true,
      from: card.inheritsWaiting && 'fromParent',
      edit: editWaiting,
    },
    ...(card.claimedBy && {
      claim: {
        name: t('agents.claim'),
        icon: Bot,
        value: <span className="clip">{card.claimedBy}</span>,
        named: true,
        edit: (_, anchor) => showMenuAt(anchor, [menuItem(taskCommands.release, card)]),
      },
    }),
    repeat: {
      name: t('repeat.title'),
      icon: Repeat,
      value: card.repeat && <RepeatText rule={card.repeat} />,
      edit: editRepeat,
    },
    labels: {
      name: t('task.labels'),
      icon: Tag,
      value: card.labelIds.length > 0 && <Labels ids={card.labelIds} />,
      edit: editLabels,
    },
    outsideKey: {
      name: t('outside.outsideKey'),
      icon: Hash,
      // A key that is also the marker already stands above the title.
      value: card.outsideKey && card.outsideKey !== card.marker && <span className="clip">{card.outsideKey}</span>,
      named: true,
      edit: editOutside('outsideKey'),
    },
    link: {
      name: t('outside.link'),
      icon: Link,
      value: card.link && <span className="clip">{card.link.replace(/^https?:\/\/(www\.)?/i, '')}</span>,
      edit: editOutside('link'),
    },
    ...Object.fromEntries(custom),
  }
}
