import { keepPreviousData, useQuery } from '@tanstack/react-query'
import i18next from 'i18next'
import { afterWrites, host } from '@/api/client'
import type { UpdatePart, UpdateRequest } from '@/api/types'
import { showToast } from '@/ui/toast'
import { announce } from '@/features/undo/mutate'

/** Only the window writes to a linked file. A browser can update a document that has none. */
const call = (request: UpdateRequest) =>
  host.device?.updateDocument(request) ?? host.call('UpdateKeptDocument', request)

export const usePatch = (source: string, addBoxes: boolean) =>
  useQuery({
    queryKey: ['update', source, addBoxes],
    queryFn: () => call({ source, addBoxes, dryRun: true }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })

export async function writePatch(request: UpdateRequest) {
  const { step, source, written } = await afterWrites(() => call(request))
  if (source.path) showToast({ message: i18next.t('update.written', { count: written, name: source.name }) })
  else announce(step)
}

/** The keys of a task's parts, and of the additions above it, without which it has no place. */
export function partsOfTask(parts: UpdatePart[], task: number): Set<string> {
  const keys = new Set<string>()
  for (const { key, number, within } of parts.toReversed()) {
    if (number !== task && !keys.has(key)) continue
    keys.add(key)
    if (within) keys.add(within)
  }
  return keys
}

/** The keys of the parts that won't be written. What lies beneath an addition goes with it. */
export function skippedIn(parts: UpdatePart[], isChosen: (key: string) => boolean): Set<string> {
  const skipped = new Set<string>()
  for (const { key, within = '' } of parts) if (!isChosen(key) || skipped.has(within)) skipped.add(key)
  return skipped
}
