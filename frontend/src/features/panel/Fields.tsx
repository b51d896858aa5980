import type { ComponentProps, ReactNode } from 'react'
import { useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { shortDay, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { Menu } from '@/ui/Menu'
import { Popover } from '@/ui/Popover'
import { Labels, Priority } from '@/features/badges/badges'
import { Value } from '@/features/fields/Value'
import { fieldValue } from '@/features/fields/values'
import { RepeatEditor } from '@/features/repeat/RepeatEditor'
import { RepeatText } from '@/features/repeat/RepeatMark'
import { priorityChoices } from '@/features/task/editInPlace'
import { formatEstimate } from '@/features/task/estimate'
import { editValue } from '@/features/task/fieldEditors'
import { LabelPicker } from '@/features/task/LabelPicker'
import { listChoices } from '@/features/task/taskMenu'
import { DateEditor, EstimateEditor } from '@/features/task/ValueEditors'
import styles from './Fields.module.css'

export function Fields({ card }: { card: Card }) {
  const { t } = useTranslation()
  const { lists, fields } = useWorkspace()
  const list = lists.find(({ id }) => id === card.listId)
  const listValue = list && (
    <>
      <Dot color={list.color} />
      <span className="clip">{list.name}</span>
    </>
  )
  return (
    <div className={styles.fields}>
      <Menu entries={() => listChoices(card)} trigger={<Field name={t('task.list')} value={listValue} />} />
      <Menu
        entries={() => priorityChoices([card.number], card.priority)}
        trigger={<Field name={t('task.priority')} value={card.priority && <Priority priority={card.priority} />} />}
      />
      <DateField card={card} field="start" />
      <DateField card={card} field="due" />
      <Popover
        label={t('repeat.title')}
        trigger={<Field name={t('repeat.title')} value={card.repeat && <RepeatText rule={card.repeat} />} />}
      >
        {(close) => <RepeatEditor card={card} close={close} />}
      </Popover>
      <Popover
        label={t('task.estimate')}
        trigger={<Field name={t('task.estimate')} value={formatEstimate(card.estimate)} />}
      >
        {(close) => <EstimateEditor card={card} close={close} />}
      </Popover>
      <Popover
        label={t('task.labels')}
        trigger={<Field name={t('task.labels')} value={card.labelIds.length > 0 && <Labels ids={card.labelIds} />} />}
      >
        {() => <LabelPicker numbers={[card.number]} applied={card.labelIds} />}
      </Popover>
      {fields
        .filter(({ boardId }) => boardId === card.boardId)
        .map((field) => (
          <Field
            key={field.id}
            name={field.name}
            value={fieldValue(card, field) && <Value card={card} field={field} />}
            aria-haspopup={field.kind === 'select' ? 'menu' : 'dialog'}
            onClick={(event) => editValue(field)(card, event.currentTarget)}
          />
        ))}
    </div>
  )
}

function DateField({ card, field }: { card: Card; field: 'start' | 'due' }) {
  const { t } = useTranslation()
  const today = useToday()
  const span = card.start || card.due ? '' : card[field === 'start' ? 'spanStart' : 'spanDue']
  const derived = span && <span className="soft">{t('task.fromSubtasks', { day: shortDay(span, today) })}</span>
  const name = t(`task.${field}`)
  return (
    <Popover label={name} trigger={<Field name={name} value={card[field] ? shortDay(card[field], today) : derived} />}>
      {(close) => <DateEditor numbers={[card.number]} field={field} value={card[field]} close={close} />}
    </Popover>
  )
}

type FieldProps = { name: string; value: ReactNode } & Omit<ComponentProps<'button'>, 'value'>

/** A field's name and its value, as one button that opens its editor. */
function Field({ name, value, ...button }: FieldProps) {
  const { t } = useTranslation()
  return (
    <>
      <span className={styles.name} title={name} aria-hidden>
        {name}
      </span>
      <button type="button" {...button} className={styles.value}>
        <span className="unseen">{name} </span>
        {value || <span className="soft">{t('common.none')}</span>}
      </button>
    </>
  )
}
