import { create } from 'zustand'
import { host } from '@/api/client'
import { onWorkspaceChange } from '@/api/queries'
import type { Mistake, ResultOf } from '@/api/types'
import { showProblem } from '@/ui/toast'
import { changeSettings, resolveView, useTypedTerms, useView } from './currentView'
import { prefetchView } from './viewQueries'

/** The ways to finish a text. They stay on screen until those of the next text arrive. */
interface Completed {
  text: string
  completions: ResultOf<'ParseFilter'>['completions']
}

/** The filter field. A mistake is shown only once the user is done, as most terms are wrong while half typed. */
export const useFilterField = create<{ text: string; mistake?: Mistake; completed?: Completed }>(() => ({ text: '' }))

const parse = (text: string) =>
  host.call('ParseFilter', { boards: useView.getState().query.boards, text }).catch((error) => void showProblem(error))

// An answer that arrives after one of these counts has risen is out of date.
let edits = 0
let discards = 0

/** The terms that can be read apply as soon as their answer is there. Before that, a view would only render its old rows again. */
export async function typeFilter(text: string) {
  const own = ++edits
  const isLatest = () => own === edits
  useFilterField.setState({ text, mistake: undefined })
  const parsed = await parse(text)
  if (!parsed || !isLatest()) return
  const answered = prefetchView(resolveView({ typed: parsed.terms }))
  useFilterField.setState({ completed: { text, completions: parsed.completions } })
  await answered
  if (isLatest()) useTypedTerms.setState(parsed.terms, true)
}

let finishing = Promise.resolve()

/** Turns the terms into chips, and puts what is wrong back. The field is free at once for the next keys. */
export function finishTyping() {
  const { text } = useFilterField.getState()
  const { key } = useView.getState()
  if (text === '') return finishing
  const discarded = discards
  edits++
  useFilterField.setState({ text: '', completed: undefined })
  finishing = finishing.then(async () => {
    const parsed = await parse(text)
    const { terms = [], mistakes = [] } = parsed ?? {}
    const unread = parsed ? mistakes.map((mistake) => mistake.text) : [text]
    if (useView.getState().key !== key || discards !== discarded) return
    const since = useFilterField.getState().text
    useFilterField.setState({
      text: [...unread, since].filter(Boolean).join(' '),
      mistake: mistakes[0],
    })
    if (since === '') useTypedTerms.setState([], true)
    if (terms.length > 0) changeSettings({ filter: [...useView.getState().settings.filter, ...terms] })
  })
  return finishing
}

export function forgetTyping() {
  edits++
  useFilterField.setState({ text: '', mistake: undefined, completed: undefined })
  useTypedTerms.setState([], true)
}

/** Also drops the terms that are on their way to becoming chips, as they are when a click takes the focus from the field. */
export function discardTyping() {
  discards++
  forgetTyping()
}

/** A name that is typed may come or go while it stands in the field. */
export const followTypedNames = () =>
  onWorkspaceChange(() => {
    const { text, mistake } = useFilterField.getState()
    if (text !== '' && !mistake) typeFilter(text)
  })

export function clearFilter() {
  discardTyping()
  changeSettings({ filter: [] })
}
