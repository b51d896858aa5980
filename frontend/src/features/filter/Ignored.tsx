import { useQuery } from '@tanstack/react-query'
import { X } from 'lucide-react'
import { useEffect } from 'react'
import { host } from '@/api/client'
import { checkQuery } from '@/api/queries'
import type { ViewSettings } from '@/api/types'
import { useSteady } from '@/lib/press'
import { inLanguage, locale, useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { showProblem } from '@/ui/toast'
import { useUnsavedSettings, useView } from '@/state/currentView'
import { useMatch } from '@/state/shownTasks'
import { sameSettings, withDefaults } from '@/state/viewSettings'
import { mutate } from '@/features/undo/mutate'
import styles from './FilterBar.module.css'

const keepAsDraft = (settings: ViewSettings) =>
  useUnsavedSettings.setState({ [useView.getState().key]: withDefaults(settings) })

/** A saved view forgets them too, so that the notice doesn't come back when it is next opened. */
async function dismiss(pruned: ViewSettings) {
  const { key, saved } = useView.getState()
  if (useUnsavedSettings.getState()[key]) keepAsDraft(pruned)
  if (!saved) return
  const { pruned: settings } = await host.call('CheckView', saved.settings)
  await mutate('EditView', { view: saved.id, settings })
}

/** Names what the view refers to and can't find. */
export function Ignored() {
  const { t } = useTranslation()
  const settings = useView((view) => view.settings)
  const stale = useMatch((match) => match?.stale) ?? false
  const { data } = useQuery({ ...checkQuery(settings), enabled: stale })
  useEffect(() => {
    if (data && !sameSettings(withDefaults(data.mended), settings)) keepAsDraft(data.mended)
  }, [data, settings])

  const checked = useSteady(stale ? data : undefined)
  if (!checked?.ignored.length) return null
  const text = t('filter.stale', { what: new Intl.ListFormat(locale()).format(checked.ignored.map(inLanguage)) })
  return (
    <span className={styles.ignored}>
      <span className="clip" title={text}>
        {text}
      </span>
      {!sameSettings(withDefaults(checked.pruned), settings) && (
        <IconButton icon={X} label={t('filter.forget')} onClick={() => dismiss(checked.pruned).catch(showProblem)} />
      )}
    </span>
  )
}
