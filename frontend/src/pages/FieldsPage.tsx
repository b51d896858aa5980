import { ArrowLeft, Ellipsis, Plus } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { write } from '@/api/client'
import { useWorkspace } from '@/api/queries'
import type { Board, Field, Option, Place } from '@/api/types'
import { useTranslation } from '@/locales'
import { useSubmit } from '@/ui/ask'
import { Button, IconButton } from '@/ui/Button'
import { LabelledCheckbox } from '@/ui/Checkbox'
import { Chip } from '@/ui/Chip'
import { Composer } from '@/ui/Composer'
import { useDragItem, useDropZone } from '@/ui/drag/items'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { Bar } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import page from '@/ui/settings.module.css'
import { Problem, TextField } from '@/ui/TextField'
import { goTo } from '@/state/navigation'
import { fieldMenu, moveOption, optionMenu } from '@/features/fields/fieldActions'
import { mutate } from '@/features/undo/mutate'
import styles from './FieldsPage.module.css'

export function FieldsPage({ board }: { board: Board }) {
  const { t } = useTranslation()
  const fields = useWorkspace().fields.filter(({ boardId }) => boardId === board.id)
  const [added, setAdded] = useState<string>()
  return (
    <>
      <Bar>
        <IconButton icon={ArrowLeft} label={t('archive.back')} onClick={() => goTo('board')} />
        <h1>{t('fields.of', { name: board.name })}</h1>
      </Bar>
      <div className={page.page}>
        {fields.map((field) => (
          <FieldBox key={field.id} field={field} isNew={field.id === added} />
        ))}
        <NewField board={board.id} onAdded={setAdded} />
      </div>
    </>
  )
}

function FieldBox({ field, isNew }: { field: Field; isNew: boolean }) {
  const { t } = useTranslation()
  const toggle = () => mutate('EditField', { field: field.id, onCards: !field.onCards }, { quiet: true })
  return (
    <section className={styles.field} aria-label={field.name}>
      <div className={page.box}>
        <div className={styles.heading}>
          <strong className="clip">{field.name}</strong>
          <span className="soft">{t(field.kind === 'select' ? 'fields.kinds.select' : 'fields.kinds.number')}</span>
          <span className="end">
            <LabelledCheckbox label={t('fields.onCards')} checked={field.onCards} onChange={toggle} />
          </span>
          <Actions name={field.name} entries={() => fieldMenu(field)} />
        </div>
        {field.kind === 'select' && <Options field={field} isNew={isNew} />}
      </div>
    </section>
  )
}

function Actions({ name, entries }: { name: string; entries: () => MenuEntry[] }) {
  const { t } = useTranslation()
  return (
    <Menu
      align="end"
      entries={entries}
      trigger={<IconButton icon={Ellipsis} label={t('common.actionsFor', { name })} />}
    />
  )
}

function Options({ field, isNew }: { field: Field; isNew: boolean }) {
  const { t } = useTranslation()
  const [adding, setAdding] = useState(false)
  useEffect(() => setAdding(isNew), [isNew])
  const button = useRef<HTMLButtonElement>(null)
  const onDrop = (id: string, place: Place) => moveOption(field, id, place)
  const { area, listRef } = useDropZone('options', { kind: `option${field.id}`, axis: 'y', onDrop })
  async function add(names: string[]) {
    const added = await Promise.all(
      names.map((option) => mutate('CreateOption', { field: field.id, option }, { quiet: true })),
    )
    return names.filter((_, index) => !added[index])
  }
  function close(byKey: boolean) {
    setAdding(false)
    if (byKey) button.current?.focus()
  }
  return (
    <div className={styles.options} {...area}>
      <ul ref={listRef}>
        {field.options.map((option) => (
          <OptionRow key={option.id} field={field} option={option} />
        ))}
      </ul>
      {adding && <Composer id={field.id} label={t('fields.newOption')} add={add} close={close} />}
      <Button ref={button} look="quiet" icon={Plus} onClick={() => setAdding(true)}>
        {t('fields.addOption')}
      </Button>
    </div>
  )
}

function OptionRow({ field, option }: { field: Field; option: Option }) {
  const { item, handle } = useDragItem(`option${field.id}`, option.id)
  return (
    <li className={styles.option} {...item} {...handle}>
      <Chip color={option.color}>{option.name}</Chip>
      <Actions name={option.name} entries={() => optionMenu(field, option)} />
    </li>
  )
}

function NewField({ board, onAdded }: { board: string; onAdded: (id?: string) => void }) {
  const { t } = useTranslation()
  const [name, setName] = useState('')
  const [kind, setKind] = useState('select')
  const { form, problem } = useSubmit(
    async () => onAdded((await write('CreateField', { board, name, kind })).id),
    () => setName(''),
  )
  return (
    <section>
      <h2>{t('fields.new')}</h2>
      <div className={page.box}>
        <form className={styles.form} {...form}>
          <TextField label={t('fields.name')} value={name} onChange={setName} />
          <Segmented
            label={t('list.kind')}
            value={kind}
            onChange={setKind}
            options={(['select', 'number'] as const).map((option) => [option, t(`fields.kinds.${option}`)] as const)}
          />
          <Button look="primary" type="submit" disabled={name.trim() === ''}>
            {t('fields.add')}
          </Button>
        </form>
      </div>
      <div className={styles.note}>
        <Problem>{problem}</Problem>
        <p className="soft small">{t('fields.hint')}</p>
      </div>
    </section>
  )
}
