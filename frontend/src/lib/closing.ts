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
