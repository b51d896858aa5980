import { Archive, CalendarDays, Check, Columns3, Flag, Tag, Trash2, X } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { useCards } from '@/api/queries'
import type { BoardView } from '@/api/types'
import { Button, IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import { Popover } from '@/ui/Popover'
import { act } from '../shell/act'
import { LabelPicker } from '../task/LabelPicker'
import { useShown } from '../task/peers'
import { priorityChoices } from '../task/taskMenu'
import { DateEditor } from '../task/ValueEditors'
import styles from './BulkBar.module.css'
import { clearSelection, useSelected } from './selection'

/** What can be done to all the selected tasks at once. */
export function BulkBar({ view }: { view: BoardView }) {
  const { t } = useTranslation()
  const chosen = useSelected((selection) => selection.numbers)
  const numbers = useShown().filter((number) => chosen.has(number))
  if (numbers.length === 0) return null
  const lists = () =>
    view.columns.map(({ list }) => ({
      label: list.name,
      color: list.color,
      run: () => act('EditTasks', { numbers, fields: {}, move: { list: list.id } }),
    }))
  const putAway = (method: 'ArchiveTasks' | 'TrashTasks') =>
    act(method, { numbers }).then((done) => done && clearSelection())
  return (
    <fieldset className={styles.bar} aria-label={t('selection.label')}>
      <strong>{t('selection.count', { count: numbers.length })}</strong>
      <Menu entries={lists} trigger={<Button icon={Columns3}>{t('task.list')}</Button>} />
      <Menu entries={() => priorityChoices(numbers)} trigger={<Button icon={Flag}>{t('task.priority')}</Button>} />
      {(['start', 'due'] as const).map((field) => (
        <Popover
          key={field}
          label={t(`task.${field}`)}
          trigger={<Button icon={CalendarDays}>{t(`task.${field}`)}</Button>}
        >
          {(close) => <DateEditor board={view.board.id} numbers={numbers} field={field} value="" close={close} />}
        </Popover>
      ))}
      <Popover label={t('task.labels')} trigger={<Button icon={Tag}>{t('task.labels')}</Button>}>
        {() => <SharedLabels numbers={numbers} />}
      </Popover>
      <Button icon={Check} onClick={() => act('FinishTasks', { numbers })}>
        {t('commands.finish')}
      </Button>
      <IconButton icon={Archive} label={t('commands.archive')} onClick={() => putAway('ArchiveTasks')} />
      <IconButton icon={Trash2} label={t('commands.trash')} onClick={() => putAway('TrashTasks')} />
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

function SharedLabels({ numbers }: { numbers: number[] }) {
  const cards = useCards(numbers)
  const applied = cards[0]?.labelIds.filter((id) => cards.every(({ labelIds }) => labelIds.includes(id))) ?? []
  return <LabelPicker numbers={numbers} applied={applied} />
}
