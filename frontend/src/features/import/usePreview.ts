import { useMemo } from 'react'
import { usePreviewOf } from '@/api/queries'
import { useDebounced } from '@/lib/useDebounced'
import { useLanguage } from '@/locales'
import { toRequest, useImportDraft } from './draft'

// A long document waits for a longer pause, as its preview takes a while to arrive.
const pauseFor = (text: string) => Math.min(120 + text.length / 1500, 900)

/** `current` is false while the preview is of an earlier state of the draft. */
export function usePreview() {
  const language = useLanguage()
  const draft = useImportDraft()
  // Typing waits for a pause, but a click on a row or an option is answered at once.
  const settledText = useDebounced(draft.text, pauseFor(draft.text))
  const typing = settledText !== draft.text
  const request = useMemo(() => toRequest(draft, language), [draft, language])
  const { data, error, isPlaceholderData } = usePreviewOf('PreviewImport', request, !typing)
  return { preview: data, error, request, current: data !== undefined && !isPlaceholderData }
}
