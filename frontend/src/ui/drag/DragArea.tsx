import {
  type Collision,
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  PointerSensor,
  useDndContext,
  useSensor,
  useSensors,
} from '@dnd-kit/core'
import { type CSSProperties, type ReactNode, useCallback, useState } from 'react'
import styles from './DragArea.module.css'
import type { Zone } from './items'
import { findSlot } from './slot'

interface Landing {
  marker?: CSSProperties
  drop: () => void
}

const SENSOR = { activationConstraint: { distance: 5 } }
const AUTO_SCROLL = { threshold: { x: 0.08, y: 0.12 }, acceleration: 14, layoutShiftCompensation: false }
// The toast that follows a move announces it, in the user's language, however it was made.
const silent = () => undefined
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: '' },
}

/** Turns every drag in the app into a move. It uses pointer events, as HTML drag and drop is dead in some webviews. */
export function DragArea({ children }: { children: ReactNode }) {
  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, SENSOR))}
      collisionDetection={findLanding}
      autoScroll={AUTO_SCROLL}
      accessibility={ACCESSIBILITY}
      onDragEnd={({ collisions }: DragEndEvent) => landingOf(collisions)?.drop()}
    >
      {children}
      <Marker />
      <DragOverlay dropAnimation={null} className={styles.overlay}>
        <Likeness />
      </DragOverlay>
    </DndContext>
  )
}

const landingOf = (collisions: Collision[] | null): Landing | undefined => collisions?.[0]?.data?.landing

// It measures the page as it is now: rows of a virtual list come and go during a drag.
const findLanding: CollisionDetection = ({ active, droppableContainers, pointerCoordinates: pointer }) => {
  if (!pointer) return []
  const [kind, id = ''] = String(active.id).split(':')
  const area = document
    .elementsFromPoint(pointer.x, pointer.y)
    .find((element) => element.matches(`[data-drop-area^="${kind}:"]`))
  const container = droppableContainers.find((zone) => zone.id === area?.getAttribute('data-drop-area'))
  const list = container?.node.current
  if (!area || !container || !list) return []

  const zone = container.data.current as Zone
  if (!zone.axis) return [{ id: container.id, data: { landing: { drop: () => zone.onDrop(id, {}) } } }]
  const [start, end] = zone.axis === 'y' ? (['top', 'bottom'] as const) : (['left', 'right'] as const)
  const spans = [...list.querySelectorAll<HTMLElement>(`[data-drag-kind="${kind}"]`)].map((item) => {
    const box = item.getBoundingClientRect()
    return { id: item.dataset.dragId ?? '', start: box[start], end: box[end] }
  })
  const box = list.getBoundingClientRect()
  const { place, at, unmoved } = findSlot(spans, pointer[zone.axis], id, box[start])
  const visible = (list.parentElement ?? area).getBoundingClientRect()
  const offset = Math.min(Math.max(at, visible[start]), visible[end]) - 1
  const marker =
    zone.axis === 'y'
      ? { top: offset, left: Math.max(box.left, visible.left), width: Math.min(box.width, visible.width) }
      : { left: offset, top: box.top, height: box.height }
  const landing: Landing | undefined = unmoved ? undefined : { marker, drop: () => zone.onDrop(id, place) }
  return [{ id: container.id, data: { landing } }]
}

function Marker() {
  const landing = landingOf(useDndContext().collisions)
  return landing?.marker && <div data-testid="drop-marker" className={styles.marker} style={landing.marker} />
}

/** A copy of the dragged element, which stays when a virtual list drops the original. */
function Likeness() {
  const { activeNode } = useDndContext()
  const [copy] = useState(() => activeNode?.cloneNode(true))
  const show = useCallback(
    (holder: HTMLElement | null) => {
      if (!(copy instanceof HTMLElement)) return
      copy.removeAttribute('data-dragging')
      holder?.replaceChildren(copy)
    },
    [copy],
  )
  return <div ref={show} className={styles.likeness} inert />
}
