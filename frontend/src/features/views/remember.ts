import { host } from '@/api/client'
import { cached } from '@/api/queries'
import type { Preferences } from '@/api/types'
import { savingSoon } from '@/lib/closing'
import { currentBoard, type Page, useLocation } from '../shell/navigation'
import { FOUND, useDrafts } from './current'
import { complete, type Settings } from './settings'

const REMEMBER_AFTER_MS = 400
const PAGES_TO_REOPEN: Page[] = ['agenda', 'dashboard']

export function restorePlace({ location = '{}', views = '{}' }: Preferences) {
  const { boards, views: saved } = cached.workspace()
  const owners = [FOUND, ...[...boards, ...saved].map(({ id }) => id)]
  for (const [key, draft] of Object.entries<Settings>(JSON.parse(views))) {
    const filter = draft.filter.filter(({ values }) => values.length > 0)
    if (owners.some((owner) => key.startsWith(owner))) useDrafts.setState({ [key]: complete({ ...draft, filter }) })
  }
  useLocation.setState(JSON.parse(location))
}

/** Stores the page, the open task and each view's unsaved settings, so that the app reopens as it was. */
export function rememberPlace() {
  const saveSoon = savingSoon(REMEMBER_AFTER_MS, () => {
    const { page, ...rest } = useLocation.getState()
    const location = { ...rest, board: currentBoard()?.id, page: PAGES_TO_REOPEN.includes(page) ? page : 'board' }
    return host.call('SetPreferences', {
      location: JSON.stringify(location),
      views: JSON.stringify(useDrafts.getState()),
    })
  })
  useLocation.subscribe(saveSoon)
  useDrafts.subscribe(saveSoon)
}
