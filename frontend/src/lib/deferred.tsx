import { type ComponentType, type ReactNode, useEffect } from 'react'
import { create } from 'zustand'

const loaders: (() => Promise<void>)[] = []

/**
 * A component that the first screen doesn't need, and that `loadDeferred` fetches soon after. From then on it renders at
 * once. React's own `lazy` would still suspend the first time, and a key pressed meanwhile would go astray.
 * Until it is there, `meanwhile` is shown.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: (props: NoInfer<Props>) => ReactNode,
) {
  const useLoaded = create<{ Component?: ComponentType<Props>; error?: unknown }>(() => ({}))
  let loading: Promise<void> | undefined
  function start() {
    loading ??= load().then(
      (Component) => useLoaded.setState({ Component }),
      (error) => useLoaded.setState({ error }),
    )
    return loading
  }
  loaders.push(start)
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, by a module
  return function Deferred(props: Props) {
    const { Component, error } = useLoaded()
    useEffect(() => void start(), [])
    if (error) throw error
    return Component ? <Component {...props} /> : meanwhile?.(props)
  }
}

export const loadDeferred = () => Promise.all(loaders.map((start) => start()))
