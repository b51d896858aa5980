import { host } from '@/api/client'
import { cached } from '@/api/queries'
import type { Preferences } from '@/api/types'
import { savingSoon } from '@/lib/closing'
import { AD_HOC, useUnsavedSettings } from './currentView'
import { currentBoard, type Page, useLocation } from './navigation'
import { nonEmptyTerms, type Settings, withDefaults } from './viewSettings'

const REMEMBER_AFTER_MS = 400
const PAGES_TO_REOPEN: Page[] = ['agenda', 'dashboard']

/** With `stay`, the user keeps the page that they are on. A place that can't be read is no reason not to start. */
export function restoreLocation({ location = '{}', views = '{}' }: Preferences, stay: boolean) {
  const { boards, views: saved } = cached.workspace()
  const owners = [AD_HOC, ...[...boards, ...saved].map(({ id }) => id)]
  useUnsavedSettings.setState({}, true)
  try {
    for (const [key, draft] of Object.entries<Settings>(JSON.parse(views))) {
      const filter = nonEmptyTerms(draft.filter)
      if (owners.some((owner) => key.startsWith(owner)))
        useUnsavedSettings.setState({ [key]: withDefaults({ ...draft, filter }) })
    }
    useLocation.setState(stay ? { task: undefined } : JSON.parse(location))
  } catch {
    useUnsavedSettings.setState({}, true)
  }
}

/** Stores the page, the open task and each view's unsaved settings, so that the app reopens as it was. */
export function saveLocationOnChange() {
  let stored = ''
  const saveSoon = savingSoon(REMEMBER_AFTER_MS, () => {
    const { page, ...rest } = useLocation.getState()
    const location = { ...rest, board: currentBoard()?.id, page: PAGES_TO_REOPEN.includes(page) ? page : 'board' }
    const place = { location: JSON.stringify(location), views: JSON.stringify(useUnsavedSettings.getState()) }
    if (place.location + place.views === stored) return Promise.resolve()
    return host.call('SetPreferences', place).then(() => {
      stored = place.location + place.views
    })
  })
  useLocation.subscribe(saveSoon)
  useUnsavedSettings.subscribe(saveSoon)
}
