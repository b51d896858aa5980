import { useWorkspace } from '@/api/queries'
import type { Card, Field } from '@/api/types'
import { Tag } from '@/ui/Chip'
import { fieldValue, formatAmount } from './values'

const LONGEST_NAME = 14

/** Cut by CSS, a long name would take the number with it. */
function shortened(name: string) {
  const letters = [...name]
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name
}

/** `named` is for where nothing else says which field it is. */
export function Value({ card, field, named }: { card: Card; field: Field; named?: boolean }) {
  const held = fieldValue(card, field)
  if (!held) return null
  const option = field.options.find(({ id }) => id === held.option)
  if (field.kind === 'select') {
    return (
      option && (
        <Tag color={option.color} title={`${field.name}: ${option.name}`}>
          {option.name}
        </Tag>
      )
    )
  }
  return named ? (
    <span title={field.name}>{`${shortened(field.name)} ${formatAmount(held.amount)}`}</span>
  ) : (
    formatAmount(held.amount)
  )
}

export function CardValues({ card }: { card: Card }) {
  return useWorkspace()
    .fields.filter(({ boardId, onCards }) => onCards && boardId === card.boardId)
    .map((field) => <Value key={field.id} card={card} field={field} named />)
}
