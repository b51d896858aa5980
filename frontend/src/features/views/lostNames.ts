import { cached, onWorkspaceChange } from '@/api/queries'
import { useDrafts } from './current'

function namesNow() {
  const { boards, lists, labels, fields } = cached.workspace()
  const things = [...boards, ...lists, ...labels, ...fields, ...fields.flatMap(({ options }) => options)]
  return new Map(things.map(({ id, name }) => [id, name]))
}

/** Go keeps the name of what is deleted in the saved views that refer to it. This does so in those that are not saved. */
export function keepLostNames() {
  let before = namesNow()
  onWorkspaceChange(() => {
    const now = namesNow()
    const gone = [...before].filter(([id]) => !now.has(id))
    before = now
    for (const [key, draft] of Object.entries(useDrafts.getState())) {
      const lost = gone.filter(([id]) => JSON.stringify(draft)?.includes(id))
      if (draft && lost.length > 0)
        useDrafts.setState({ [key]: { ...draft, lostNames: { ...draft.lostNames, ...Object.fromEntries(lost) } } })
    }
  })
}
