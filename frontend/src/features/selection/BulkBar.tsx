import {
  Archive,
  CalendarDays,
  Check,
  CircleX,
  ClipboardCopy,
  Columns3,
  Diamond,
  Flag,
  Group,
  SlidersHorizontal,
  Tag,
  Timer,
  Trash2,
  UserRound,
  X,
} from 'lucide-react'
import { useWorkspace } from '@/api/queries'
import type { Board, Field, List, Milestone } from '@/api/types'
import { byName } from '@/lib/names'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { Popover } from '@/ui/Popover'
import { clearSelection, useSelected } from '@/state/selection'
import { useShownNumbers } from '@/state/shownTasks'
import { copyAsMarkdown } from '@/features/export/exporting'
import { priorityChoices, SharedLabels } from '@/features/task/editInPlace'
import { fieldChoices } from '@/features/task/fieldEditors'
import { milestoneChoices } from '@/features/task/milestoneChoices'
import { PersonPicker } from '@/features/task/PersonPicker'
import { groupUnderNewParent } from '@/features/task/taskActions'
import { DateEditor, EstimateEditor } from '@/features/task/ValueEditors'
import { mutate } from '@/features/undo/mutate'
import styles from './BulkBar.module.css'

/** What can be done to all the selected tasks at once. */
export function BulkBar({ boards }: { boards: Board[] }) {
  const { t } = useTranslation()
  const chosen = useSelected((selection) => selection.numbers)
  const numbers = useShownNumbers().filter((number) => chosen.has(number))
  const workspace = useWorkspace()
  if (numbers.length === 0) return null
  const onThem = ({ boardId }: List | Field | Milestone) => boards.some(({ id }) => id === boardId)
  const fields = workspace.fields.filter(onThem)
  const milestones = workspace.milestones.filter(onThem)
  const lists = () =>
    byName(workspace.lists.filter(onThem)).map((list) => ({
      label: list.name,
      color: list.color,
      run: () => mutate('EditTasks', { numbers, fields: {}, move: { list: list.name } }),
    }))
  const removeFromView = (method: 'ArchiveTasks' | 'TrashTasks') =>
    mutate(method, { numbers }).then((done) => done && clearSelection())
  return (
    <fieldset className={styles.bar} aria-label={t('selection.label')}>
      <strong>{t('selection.count', { count: numbers.length })}</strong>
      <Menu entries={lists} trigger={<Button icon={Columns3}>{t('task.list')}</Button>} />
      <Popover label={t('people.assignee')} trigger={<Button icon={UserRound}>{t('people.assignee')}</Button>}>
        {(close) => <PersonPicker numbers={numbers} close={close} />}
      </Popover>
      {milestones.length > 0 && (
        <Menu
          entries={() => milestoneChoices(milestones, numbers, boards.length === 1 ? boards[0]?.id : undefined)}
          trigger={<Button icon={Diamond}>{t('milestones.one')}</Button>}
        />
      )}
      <Menu entries={() => priorityChoices(numbers)} trigger={<Button icon={Flag}>{t('task.priority')}</Button>} />
      {(['start', 'due'] as const).map((field) => (
        <Popover
          key={field}
          label={t(`task.${field}`)}
          trigger={<Button icon={CalendarDays}>{t(`task.${field}`)}</Button>}
        >
          {(close) => <DateEditor numbers={numbers} field={field} value="" close={close} />}
        </Popover>
      ))}
      <Popover label={t('task.estimate')} trigger={<Button icon={Timer}>{t('task.estimate')}</Button>}>
        {(close) => <EstimateEditor numbers={numbers} close={close} />}
      </Popover>
      <Popover label={t('task.labels')} trigger={<Button icon={Tag}>{t('task.labels')}</Button>}>
        {() => <SharedLabels numbers={numbers} />}
      </Popover>
      {fields.length > 0 && (
        <Menu
          entries={() => fieldChoices(fields, numbers)}
          trigger={<Button icon={SlidersHorizontal}>{t('fields.title')}</Button>}
        />
      )}
      <Button icon={Check} onClick={() => mutate('FinishTasks', { numbers })}>
        {t('commands.finish')}
      </Button>
      <IconButton icon={Group} label={t('task.group')} keys="$mod+g" onClick={() => groupUnderNewParent(numbers)} />
      <IconButton icon={CircleX} label={t('task.wontDo')} onClick={() => mutate('CancelTasks', { numbers })} />
      <IconButton icon={ClipboardCopy} label={t('exports.copy')} onClick={() => copyAsMarkdown(numbers)} />
      <IconButton icon={Archive} label={t('commands.archive')} onClick={() => removeFromView('ArchiveTasks')} />
      <IconButton icon={Trash2} label={t('commands.trash')} onClick={() => removeFromView('TrashTasks')} />
      <IconButton
        className="end"
        icon={X}
        label={t('commands.clearSelection')}
        keys="Escape"
        onClick={clearSelection}
      />
    </fieldset>
  )
}
