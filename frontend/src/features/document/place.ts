import { useEffect, useRef, useState } from 'react'
import { create } from 'zustand'
import { host } from '@/api/client'
import type { DocumentLayout, Source } from '@/api/types'
import { showProblem } from '@/ui/toast'
import { useView } from '@/state/currentView'
import { focusTask, useRevealed } from '@/state/focus'

interface Place {
  index: number
  atTop?: boolean
}

const ROWS_ABOVE = 3
const SETTLES_IN_MS = 2000
const INTERRUPTIONS = ['wheel', 'pointerdown', 'keydown']

/** The row to come back to from the editor, in the layout with that digest. */
const useReturn = create<{ digest?: string; row?: number }>(() => ({}))

export async function returnToLine({ id, boardId }: Source, line: number) {
  const query = { boards: [boardId], filter: [], sort: '', descending: false }
  const layout = await host.call('GetDocument', { document: id, query, line }).catch(showProblem)
  if (layout) useReturn.setState({ digest: layout.digest, row: layout.row })
}

/** The row to keep in view. Rows grow as their text arrives, so it is shown anew until they settle or the user moves on. */
export function usePlace({ tasks, digest }: DocumentLayout) {
  const [list, listRef] = useState<HTMLElement | null>(null)
  const [held, goTo] = useState<Place>()
  const [reveal, setReveal] = useState<Place>()
  const revealed = useRevealed(tasks)
  useEffect(() => revealed && goTo((place) => (place?.atTop ? place : revealed)), [revealed])

  const row = useReturn((back) => (back.digest === digest ? back.row : undefined))
  useEffect(() => {
    if (row === undefined || !list) return
    useReturn.setState({}, true)
    goTo({ index: Math.max(row - ROWS_ABOVE, 0), atTop: true })
    if (tasks[row]) focusTask(tasks[row])
    else list.parentElement?.focus()
  }, [row, tasks, list])

  useEffect(() => {
    if (!held || !list) return
    const release = () => goTo(undefined)
    const observer = new ResizeObserver(() => setReveal({ ...held }))
    observer.observe(list)
    const timer = setTimeout(release, SETTLES_IN_MS)
    for (const type of INTERRUPTIONS) window.addEventListener(type, release, { capture: true, passive: true })
    return () => {
      observer.disconnect()
      clearTimeout(timer)
      for (const type of INTERRUPTIONS) window.removeEventListener(type, release, true)
    }
  }, [held, list])
  return { reveal, listRef, goTo }
}

/** Brings the first match into view when the filter changes, but not when an edit changes what matches. */
export function useFirstMatch({ tasks, dimmed, match }: DocumentLayout, goTo: (place: Place) => void) {
  const filter = useView(({ query }) => query.filter)
  const shownFor = useRef({ filter, match, dimmed })
  useEffect(() => {
    const before = shownFor.current
    if (dimmed === before.dimmed && match === before.match) return // The answer to a new filter has yet to come.
    shownFor.current = { filter, match, dimmed }
    const passedOver = new Set(dimmed)
    const index = tasks.findIndex((task, row) => task !== 0 && !passedOver.has(row) && !(task in match.context))
    if (filter !== before.filter && filter.length > 0 && index >= 0) goTo({ index })
  }, [filter, tasks, dimmed, match, goTo])
}
