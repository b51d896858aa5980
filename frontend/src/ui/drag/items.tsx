import { useDraggable, useDroppable } from '@dnd-kit/core'
import { type ComponentProps, type ElementType, type PointerEvent, useMemo } from 'react'
import type { Place } from '@/api/types'
import { isTextField } from '@/lib/keyboard'

/** An item can be dropped only in a zone of its own kind. */
export type DragKind =
  'card' | 'list' | 'board' | 'starredBoard' | 'subtask' | 'row' | 'dated' | `view${string}` | `option${string}`

export interface Zone {
  kind: DragKind
  /** Without one, the zone is a single target with no order, such as a day. */
  axis?: 'x' | 'y'
  onDrop: (id: string, place: Place) => void
}

export type DragHandle = ReturnType<typeof useDragItem>['handle']

/**
 * Spread `item` on what moves, and `handle` on what picks it up; they may be the same element.
 * The caller renders again as any drag starts, moves on and ends, so it should leave its content to a `memo`.
 */
export function useDragItem(kind: DragKind, id: string | number) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: `${kind}:${id}` })
  const handle = useMemo(
    () => ({
      onPointerDown(event: PointerEvent) {
        // React also bubbles events here from the item's menu, which is elsewhere in the page.
        const inside = event.target instanceof Node && event.currentTarget.contains(event.target)
        if (inside && !isTextField(event.target)) listeners?.onPointerDown?.(event)
      },
    }),
    [listeners],
  )
  return {
    item: { ref: setNodeRef, 'data-drag-kind': kind, 'data-drag-id': id, 'data-dragging': isDragging || undefined },
    handle,
  }
}

/** Spread `area` on all that accepts a drop. `listRef` goes on the items' parent, whose ancestors scroll. */
export function useDropZone(id: string, zone: Zone) {
  const zoneId = `${zone.kind}:${id}`
  const { setNodeRef, isOver } = useDroppable({ id: zoneId, data: zone })
  return { area: { 'data-drop-area': zoneId }, listRef: setNodeRef, isOver }
}

type DragItemProps<T extends ElementType> = { as: T; kind: DragKind; dragId: number } & ComponentProps<T>

/** An item that is its own handle. Every item renders again as a drag starts, moves on and ends; its children need not. */
export function DragItem<T extends ElementType>({ as: Element, kind, dragId, ...props }: DragItemProps<T>) {
  const { item, handle } = useDragItem(kind, dragId)
  return <Element {...item} {...handle} {...props} />
}
