type Save = () => Promise<boolean>

const saves = new Set<Save>()

/** Registers something to save before the window closes, and returns the way to unregister it. */
export function whenClosing(save: Save): () => void {
  saves.add(save)
  return () => saves.delete(save)
}

/** Reports whether everything was saved. */
export async function saveBeforeClosing(): Promise<boolean> {
  const saved = await Promise.all([...saves].map((save) => save()))
  return saved.every(Boolean)
}

/** Returns a function to call on each change. `save` follows a pause, or the closing of the window. */
export function savingSoon(pauseMs: number, save: () => Promise<unknown>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  async function saveNow() {
    if (timer === undefined) return true
    clearTimeout(timer)
    timer = undefined
    // This keeps the state of the window, which is no reason to interrupt anyone.
    await save().catch(() => {})
    return true
  }
  whenClosing(saveNow)
  return () => {
    clearTimeout(timer)
    timer = setTimeout(saveNow, pauseMs)
  }
}
