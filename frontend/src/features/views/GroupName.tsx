import { useTranslation } from '@/locales'
import { Tag } from '@/ui/Chip'
import { useView } from '@/state/currentView'
import { Assignee, Labels, MilestoneName, Priority, TitleOf } from '@/features/badges/badges'

/** The heading of a lane, or of a table's group. The value is '' for the tasks that have none. */
export function GroupName({ by, value }: { by: string; value: string }) {
  const { t } = useTranslation()
  const fields = useView((view) => view.fields)
  if (by === 'parent') return value ? <TitleOf number={Number(value)} /> : t('board.noLane.parent')
  if (by === 'priority') return value ? <Priority priority={value} /> : t('board.noLane.priority')
  if (by === 'label') return value ? <Labels ids={[value]} /> : t('board.noLane.label')
  if (by === 'assignee') return value ? <Assignee id={value} /> : t('people.nobody')
  if (by === 'milestone') return value ? <MilestoneName id={value} /> : t('milestones.none')
  const option = fields.flatMap(({ options }) => options).find(({ id }) => id === value)
  return option ? <Tag color={option.color}>{option.name}</Tag> : t('fields.notSet')
}
