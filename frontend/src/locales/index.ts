import i18next from 'i18next'
import { initReactI18next } from 'react-i18next'
import type { Text } from '@/api/types'
import { en } from './en'
import { zh } from './zh'

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en }
  }
}

type Language = 'en' | 'zh'

export const systemLanguage = (): Language => (navigator.language.startsWith('zh') ? 'zh' : 'en')
export const language = (): Language => (i18next.language === 'zh' ? 'zh' : 'en')

/** For Intl. The system's own tag can be "C", which Intl rejects. */
export const locale = () => (language() === 'zh' ? 'zh-CN' : 'en')

/** Picks from a message that Go sent in both languages. */
export const inLanguage = (text: Text) => text[language()]

i18next.use(initReactI18next).init({
  resources: { en: { translation: en }, zh: { translation: zh } },
  lng: systemLanguage(),
  initAsync: false,
  interpolation: { escapeValue: false }, // React escapes.
})
