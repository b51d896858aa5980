const MOST_STEPS = 5

/** Whole numbers from 0 to at least `most`, in steps of 1, 2 or 5 times a power of ten. */
export function roundTicks(most: number): number[] {
  const top = Math.max(most, 1)
  const power = 10 ** Math.max(0, Math.floor(Math.log10(top / MOST_STEPS)))
  const step = power * ([1, 2, 5].find((factor) => factor * power * MOST_STEPS >= top) ?? 10)
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => index * step)
}
