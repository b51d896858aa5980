import { useWorkspace } from '@/api/queries'
import type { Card, Field } from '@/api/types'
import { Chip } from '@/ui/Chip'
import { amountWording, heldIn } from './values'

/** `named` is for where nothing else says which field it is. */
export function Value({ card, field, named }: { card: Card; field: Field; named?: boolean }) {
  const held = heldIn(card, field)
  if (!held) return null
  const option = field.options.find(({ id }) => id === held.option)
  if (field.kind === 'select') {
    return (
      option && (
        <Chip color={option.color} title={`${field.name}: ${option.name}`}>
          {option.name}
        </Chip>
      )
    )
  }
  return named ? <Chip>{`${field.name} ${amountWording(held.amount)}`}</Chip> : amountWording(held.amount)
}

export function CardValues({ card }: { card: Card }) {
  return useWorkspace()
    .fields.filter(({ boardId, onCards }) => onCards && boardId === card.boardId)
    .map((field) => <Value key={field.id} card={card} field={field} named />)
}
