import { defaultRangeExtractor, type Range } from '@tanstack/react-virtual'
import { useCallback } from 'react'

const FARTHEST = 20

/**
 * The rows that a virtual list renders: those in view, and on to a nearby one that it is about to scroll to.
 * A scroll is only heard of a frame later, and a key pressed meanwhile would go to the wrong row.
 */
export const useRangeWith = (index = -1) =>
  useCallback(
    (range: Range) => {
      const { startIndex, endIndex } = range
      if (index < 0 || index < startIndex - FARTHEST || index > endIndex + FARTHEST) return defaultRangeExtractor(range)
      return defaultRangeExtractor({
        ...range,
        startIndex: Math.min(startIndex, index),
        endIndex: Math.max(endIndex, index),
      })
    },
    [index],
  )
