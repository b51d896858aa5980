import { create } from 'zustand'

/** Where a new card is being typed. */
export interface Composing {
  list: string
  first: boolean
}

export const useComposing = create<{ at?: Composing }>(() => ({}))

export const compose = (at: Composing) => useComposing.setState({ at })

/** Does nothing if typing has meanwhile begun somewhere else. */
export const stopComposing = (at: Composing) =>
  useComposing.setState((now) => (now.at === at ? { at: undefined } : now))
