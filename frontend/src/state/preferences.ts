import i18next from 'i18next'
import { create } from 'zustand'
import { write } from '@/api/client'
import type { Preferences } from '@/api/types'
import { useWeek } from '@/api/week'
import { locale, systemLanguage } from '@/locales'
import { showProblem } from '@/ui/toast'

export const THEMES = ['system', 'light', 'dark'] as const

/** Each language is named in itself. */
export const LANGUAGES = [
  ['en', 'English'],
  ['zh', '简体中文'],
] as const

export const usePreferences = create<Preferences>(() => ({ theme: 'system', language: 'system' }))

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')

export function applyPreferences(changed: Preferences) {
  usePreferences.setState(changed)
  if (changed.week) useWeek.setState(changed.week)
  const { theme, language } = usePreferences.getState()
  const systemTheme = systemIsDark.matches ? 'dark' : 'light'
  document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme
  i18next.changeLanguage(language === 'system' ? systemLanguage() : language)
  document.documentElement.lang = locale()
}

export function followSystemTheme() {
  applyPreferences({})
  systemIsDark.addEventListener('change', () => applyPreferences({}))
}

export function changePreferences(changed: Preferences) {
  applyPreferences(changed)
  write('SetPreferences', changed).catch(showProblem)
}
