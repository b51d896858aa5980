import { create } from 'zustand'
import { write } from '@/api/client'
import type { Preferences } from '@/api/types'
import { useWeek } from '@/api/week'
import { changeLanguage } from '@/locales'
import { showProblem } from '@/ui/toast'

export const THEMES = ['system', 'light', 'dark'] as const

/** Each language is named in itself. */
export const LANGUAGES = [
  ['en', 'English'],
  ['zh', '简体中文'],
] as const

export const usePreferences = create<Preferences>(() => ({ theme: 'system', language: 'system' }))

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')

/** Resolves once the page is in the chosen language. */
export function applyPreferences(changed: Preferences) {
  usePreferences.setState(changed)
  if (changed.week) useWeek.setState(changed.week)
  const { theme, language } = usePreferences.getState()
  const systemTheme = systemIsDark.matches ? 'dark' : 'light'
  document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme
  return changeLanguage(language)
}

export function followSystemTheme() {
  systemIsDark.addEventListener('change', () => applyPreferences({}))
  return applyPreferences({})
}

export function changePreferences(changed: Preferences) {
  applyPreferences(changed)
  write('SetPreferences', changed).catch(showProblem)
}
