import { create } from 'zustand'
import { host } from '@/api/client'
import { savingSoon } from '@/lib/closing'

const SAVE_AFTER_MS = 1000

/** Comments that are being typed, by the id of their task or, for an edit, of the comment. They outlast a restart. */
export const useCommentDrafts = create<Record<string, string | undefined>>(() => ({}))

export const setCommentDraft = (id: string, text: string | undefined) => useCommentDrafts.setState({ [id]: text })

export function keepCommentDrafts(stored?: string) {
  useCommentDrafts.setState(stored ? JSON.parse(stored) : {})
  useCommentDrafts.subscribe(
    savingSoon(SAVE_AFTER_MS, () =>
      host.call('SetPreferences', { commentDrafts: JSON.stringify(useCommentDrafts.getState()) }),
    ),
  )
}

/** The task whose comment field is to take the focus, once its panel is there. */
export const useCommenting = create<{ number?: number }>(() => ({}))
