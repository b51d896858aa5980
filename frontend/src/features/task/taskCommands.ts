import {
  Archive,
  ArchiveRestore,
  Bot,
  CalendarDays,
  Check,
  CheckCheck,
  CircleX,
  ClipboardCopy,
  Copy,
  CornerDownRight,
  CornerLeftUp,
  Diamond,
  ExternalLink,
  Flag,
  Group,
  Hourglass,
  Link2,
  ListPlus,
  MessageSquare,
  Repeat,
  RotateCcw,
  Tag,
  Timer,
  Trash2,
  UserRound,
} from 'lucide-react'
import { host } from '@/api/client'
import type { Card } from '@/api/types'
import { language } from '@/locales'
import { showProblem } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { useCommenting } from '@/state/commentDrafts'
import { enterPanel } from '@/state/focus'
import { openTask } from '@/state/navigation'
import { targetsOf } from '@/state/selection'
import { attachCommand } from '@/features/attachments/receive'
import { copyAsMarkdown } from '@/features/export/exporting'
import { chooseRelation } from '@/features/relations/chooseRelation'
import { mutate } from '@/features/undo/mutate'
import {
  atFocus,
  editAssignee,
  editDate,
  editEstimate,
  editLabels,
  editMilestone,
  editPriority,
  editRepeat,
  editWaiting,
} from './editInPlace'
import { cancel, finish, reopen } from './finish'
import {
  chooseParent,
  duplicate,
  groupUnderNewParent,
  keepingFocus,
  moveWithSelection,
  removeFromView,
} from './taskActions'

const inView = (card: Card) => !card.archived

export const taskCommands = {
  finish: {
    name: 'commands.finish',
    icon: Check,
    keys: ['d'],
    available: (card) => !card.done,
    run: keepingFocus(finish),
  },
  reopen: {
    name: 'commands.reopen',
    icon: RotateCcw,
    keys: ['d'],
    available: (card) => card.done,
    run: keepingFocus(reopen),
  },
  finishAll: {
    name: 'commands.finishAll',
    icon: CheckCheck,
    keys: ['Shift+d'],
    available: (card) => card.openSubtasks > 0,
    run: keepingFocus((card) => finish(card, true)),
  },
  copyMarkdown: {
    name: 'exports.copy',
    icon: ClipboardCopy,
    available: inView,
    run: (card) => copyAsMarkdown(targetsOf(card.number)),
  },
  openLink: {
    name: 'outside.open',
    icon: ExternalLink,
    // A restored file may hold any text there.
    available: (card) => /^https?:\/\//i.test(card.link),
    run: ({ link }: Card) => host.openLink(link).catch(showProblem),
  },
  followUp: {
    name: 'outdated.followUp',
    icon: ListPlus,
    available: (card) => card.outdated && inView(card),
    async run({ number }: Card) {
      const added = await mutate('AddFollowUp', { number, language: language() })
      if (added?.number) enterPanel(added.number)
    },
  },
  stillDone: {
    name: 'outdated.stillDone',
    icon: Check,
    available: (card) => card.outdated,
    run: ({ number }) => mutate('ConfirmDone', { numbers: targetsOf(number) }),
  },
  cancel: {
    name: 'task.wontDo',
    icon: CircleX,
    keys: ['Shift+x'],
    available: (card) => !card.cancelled,
    run: keepingFocus(cancel),
  },
  setAssignee: { name: 'people.assign', icon: UserRound, keys: ['o'], run: atFocus(editAssignee) },
  setMilestone: { name: 'milestones.set', icon: Diamond, keys: ['Shift+m'], run: atFocus(editMilestone) },
  setEstimate: { name: 'estimate.set', icon: Timer, keys: ['Shift+e'], run: atFocus(editEstimate) },
  setWaiting: {
    name: 'waiting.command',
    icon: Hourglass,
    keys: ['Shift+w'],
    available: (card) => !card.done,
    run: atFocus(editWaiting),
  },
  comment: {
    name: 'comments.command',
    icon: MessageSquare,
    keys: ['Shift+c'],
    run({ number }: Card) {
      openTask(number)
      useCommenting.setState({ number })
    },
  },
  release: {
    name: 'agents.release',
    icon: Bot,
    available: (card) => card.claimedBy !== '',
    run: ({ number }) => mutate('ReleaseTasks', { numbers: targetsOf(number) }),
  },
  setPriority: { name: 'commands.setPriority', icon: Flag, keys: ['y'], run: atFocus(editPriority) },
  setDue: { name: 'commands.setDue', icon: CalendarDays, keys: ['w'], run: atFocus(editDate('due')) },
  setRepeat: { name: 'repeat.command', icon: Repeat, keys: ['Shift+r'], run: atFocus(editRepeat) },
  setLabels: { name: 'commands.setLabels', icon: Tag, keys: ['g'], run: atFocus(editLabels) },
  chooseParent: {
    name: 'commands.chooseParent',
    icon: CornerDownRight,
    keys: ['p'],
    available: inView,
    run: chooseParent,
  },
  group: {
    name: 'task.group',
    icon: Group,
    keys: ['$mod+g'],
    available: inView,
    run: ({ number }) => groupUnderNewParent(targetsOf(number)),
  },
  promote: {
    name: 'commands.promote',
    icon: CornerLeftUp,
    keys: ['Shift+p'],
    available: (card) => card.parent !== 0 && inView(card),
    run: keepingFocus((card) => moveWithSelection(card, { parent: 0 })),
  },
  link: { name: 'commands.link', icon: Link2, keys: ['l'], run: chooseRelation },
  attach: attachCommand,
  duplicate: { name: 'commands.duplicate', icon: Copy, keys: ['$mod+d'], available: inView, run: duplicate },
  archive: {
    name: 'commands.archive',
    icon: Archive,
    keys: ['e'],
    available: inView,
    run: (card) => removeFromView('ArchiveTasks', card),
  },
  unarchive: {
    name: 'commands.unarchive',
    icon: ArchiveRestore,
    keys: ['e'],
    available: (card) => card.archived,
    run: (card) => removeFromView('UnarchiveTasks', card),
  },
  trash: {
    name: 'commands.trash',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    run: (card) => removeFromView('TrashTasks', card),
  },
} satisfies Record<string, Command<Card>>
