import { create } from 'zustand'
import { host } from '@/api/client'
import type { Mistake } from '@/api/types'
import { showProblem } from '@/ui/toast'
import { changeSettings, useTyping, useView } from '../views/current'

/** The filter field. A mistake is shown only once the user is done, as most terms are wrong while half typed. */
export const useFilterField = create<{ text: string; mistake?: Mistake }>(() => ({ text: '' }))

/** Resolves to nothing if the text has changed meanwhile. */
async function parse(text: string) {
  const parsed = await host.call('ParseFilter', { boards: useView.getState().query.boards, text }).catch(showProblem)
  return useFilterField.getState().text === text && parsed
}

/** The terms that can be read apply at once. */
export async function typeFilter(text: string) {
  useFilterField.setState({ text, mistake: undefined })
  const parsed = await parse(text)
  if (parsed) useTyping.setState(parsed.terms, true)
}

/** Turns the terms into chips, and leaves what is wrong in the field. */
export async function finishTyping() {
  const { text } = useFilterField.getState()
  const parsed = text !== '' && (await parse(text))
  if (!parsed) return
  const { terms, mistakes } = parsed
  useFilterField.setState({ text: mistakes.map((mistake) => mistake.text).join(' '), mistake: mistakes[0] })
  useTyping.setState([], true)
  if (terms.length > 0) changeSettings({ filter: [...useView.getState().settings.filter, ...terms] })
}

export function forgetTyping() {
  useFilterField.setState({ text: '', mistake: undefined })
  useTyping.setState([], true)
}

export function clearFilter() {
  forgetTyping()
  changeSettings({ filter: [] })
}
