import i18next from 'i18next'
import { useSyncExternalStore } from 'react'
import { en } from './en'

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en }
  }
}

type Language = 'en' | 'zh'

const systemLanguage = (): Language => (navigator.language.startsWith('zh') ? 'zh' : 'en')
export const language = (): Language => (i18next.language === 'zh' ? 'zh' : 'en')

/** For Intl. The system's own tag can be "C", which Intl rejects. */
export const locale = () => (language() === 'zh' ? 'zh-CN' : 'en')

/** Picks from a message that Go sent in both languages. */
export const inLanguage = (text: Record<Language, string>) => text[language()]

i18next.init({
  resources: { en: { translation: en } },
  lng: 'en',
  initAsync: false,
  interpolation: { escapeValue: false }, // React escapes.
})

let chinese: Promise<unknown> | undefined
let wanted: Language = 'en'

/** Those who read English don't wait for it at the start. */
export function loadChinese() {
  chinese ??= import('./zh').then(({ zh }) => i18next.addResourceBundle('zh', 'translation', zh))
  return chinese
}

/** It takes effect at once, unless the language has yet to load. */
export async function changeLanguage(to: string | undefined) {
  wanted = (to === 'system' ? systemLanguage() : to) === 'zh' ? 'zh' : 'en'
  if (wanted === 'zh' && !i18next.hasResourceBundle('zh', 'translation')) await loadChinese()
  i18next.changeLanguage(wanted)
  document.documentElement.lang = locale()
}

function onLanguageChange(listener: () => void) {
  i18next.on('languageChanged', listener)
  return () => i18next.off('languageChanged', listener)
}

const MOST_REMEMBERED = 2000

/** Rows ask for the same few texts again and again, and looking them up took a quarter of a view's rendering. */
function translatorOf(language: Language) {
  const texts = new Map<string, unknown>()
  const t = new Proxy(i18next.getFixedT(language), {
    apply(translate, _, question) {
      const key = JSON.stringify(question)
      if (texts.size > MOST_REMEMBERED) texts.clear()
      if (!texts.has(key)) texts.set(key, Reflect.apply(translate, undefined, question))
      return texts.get(key)
    },
  })
  return { t }
}

const translators = { en: translatorOf('en'), zh: translatorOf('zh') }

export const useLanguage = () => useSyncExternalStore(onLanguageChange, language)

/** Every card calls this several times, and react-i18next's own took a tenth of a view's rendering. */
export const useTranslation = () => translators[useLanguage()]
