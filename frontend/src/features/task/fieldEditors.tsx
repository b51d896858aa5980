import i18next from 'i18next'
import { Minus, SlidersHorizontal } from 'lucide-react'
import { write } from '@/api/client'
import type { Card, Field } from '@/api/types'
import { byName, sameName } from '@/lib/names'
import { showMenuAt, showPopoverAt } from '@/ui/anchored'
import { askForText } from '@/ui/ask'
import type { MenuEntry } from '@/ui/Menu'
import { goToPageOf } from '@/state/navigation'
import { fieldValue } from '@/features/fields/values'
import { announce } from '@/features/undo/mutate'
import type { Editor } from './editInPlace'
import { editTasks } from './taskActions'
import { ValueEditor } from './ValueEditors'

// Fields and options are sent by name, so that tasks on several boards each get their own board's.

async function storeAmount(field: Field, numbers: number[], text: string) {
  const { step } = await write('EditTasks', { numbers, fields: { values: { [field.name]: text } }, move: {} })
  if (numbers.length > 1) announce(step)
}

const amountText = (field: Field, card?: Card) => String((card && fieldValue(card, field)?.amount) ?? '')

function optionChoices(field: Field, numbers: number[], card?: Card): MenuEntry[] {
  const { t } = i18next
  const current = card && (fieldValue(card, field)?.option ?? '')
  const choice = (id: string, name: string) => ({
    checked: id === current,
    run: () => editTasks(numbers, { values: { [field.name]: name } }),
  })
  return [
    ...field.options.map(({ id, name, color }) => ({ label: name, color, ...choice(id, name) })),
    { label: t('fields.notSet'), icon: Minus, ...choice('', '') },
    'separator',
    { label: t('fields.edit'), icon: SlidersHorizontal, run: () => goToPageOf(field.boardId, 'fields') },
  ]
}

export const editValue =
  (field: Field): Editor =>
  (card, anchor, numbers = [card.number]) => {
    if (field.kind === 'select') return showMenuAt(anchor, optionChoices(field, numbers, card))
    showPopoverAt(anchor, field.name, (close) => (
      <ValueEditor
        label={field.name}
        initial={amountText(field, card)}
        example={i18next.t('fields.numberExample')}
        store={(text) => storeAmount(field, numbers, text).then(close)}
      />
    ))
  }

/** A menu that sets any of the fields on some tasks. `card` is the one whose values it shows. */
export function fieldChoices(fields: Field[], numbers: number[], card?: Card): MenuEntry[] {
  const { t } = i18next
  return byName(fields).map((field) => {
    const options = byName(fields.filter(({ name }) => sameName(name, field.name)).flatMap((each) => each.options))
    if (field.kind === 'select')
      return { label: field.name, submenu: optionChoices({ ...field, options }, numbers, card) }
    const question = {
      title: field.name,
      label: t('fields.kinds.number'),
      hint: t('fields.numberHint'),
      action: t('common.save'),
    }
    return {
      label: `${field.name}…`,
      run: () =>
        askForText({
          ...question,
          initial: amountText(field, card),
          submit: (text) => storeAmount(field, numbers, text),
        }),
    }
  })
}
