import { host, writesEnded } from '@/api/client'
import { useResult } from '@/api/queries'
import type { Reminder } from '@/api/types'
import { language } from '@/locales'
import { showProblem } from '@/ui/toast'
import { goTo } from '@/state/navigation'
import { goToNumber } from '@/state/openView'
import { changePreferences, usePreferences } from '@/state/preferences'

type Subject = NonNullable<Reminder['subject']>

// Those that the system could not show stay until they are seen to. The file keeps what each is about, and Go words them afresh.

function subjectsIn(stored = '[]'): Subject[] {
  try {
    return [...JSON.parse(stored)]
  } catch {
    return [] // An edited file is no reason to show no page.
  }
}

const keep = (reminders: Reminder[]) =>
  changePreferences({ shownReminders: JSON.stringify(reminders.map(({ subject }) => subject)) })

export function useReminders() {
  const subjects = subjectsIn(usePreferences((preferences) => preferences.shownReminders))
  const shown = useResult('GetReminders', { subjects }).data ?? []
  return { shown, dismiss: (reminder: Reminder) => keep(shown.filter((other) => other !== reminder)) }
}

/** Those that are over by now are forgotten. */
function show({ subject = {} }: Reminder) {
  const subjects = [...subjectsIn(usePreferences.getState().shownReminders), subject]
  host.call('GetReminders', { subjects }).then(keep, showProblem)
}

export const openReminder = (task: number) => (task ? goToNumber(task) : goTo('agenda'))

export function followReminders() {
  const look = host.onReminder(show, openReminder)
  look(language())
  // Go must have the new settings first, and they are sent just after they are shown.
  usePreferences.subscribe(() => setTimeout(() => writesEnded().then(() => look(language()))))
}
