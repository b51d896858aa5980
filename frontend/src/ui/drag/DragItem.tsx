import type { ComponentProps, ElementType } from 'react'
import { type DragKind, useDragItem } from './hooks'

type DragItemProps<T extends ElementType> = { as: T; kind: DragKind; dragId: number } & ComponentProps<T>

/** An item that is its own handle. Every item renders again as a drag starts, moves on and ends; its children need not. */
export function DragItem<T extends ElementType>({ as: Element, kind, dragId, ...props }: DragItemProps<T>) {
  const { item, handle } = useDragItem(kind, dragId)
  return <Element {...item} {...handle} {...props} />
}
