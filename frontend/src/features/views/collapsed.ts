import { create } from 'zustand'

/** Tasks by number, and groups by key. */
export const useCollapsed = create<ReadonlySet<number | string>>(() => new Set())

export function toggleCollapsed(key: number | string, collapse = !useCollapsed.getState().has(key)) {
  const next = new Set(useCollapsed.getState())
  if (collapse) next.add(key)
  else next.delete(key)
  useCollapsed.setState(next, true)
}
