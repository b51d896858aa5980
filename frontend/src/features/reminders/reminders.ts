import { create } from 'zustand'
import { host, writesEnded } from '@/api/client'
import type { Reminder } from '@/api/types'
import { language } from '@/locales'
import { usePreferences } from '../settings/preferences'
import { goTo } from '../shell/navigation'
import { goToNumber } from '../views/opening'

/** Those that the system could not show. Unlike a toast, each stays until it is seen to. */
export const useReminders = create<(Reminder & { id: number })[]>(() => [])
let lastId = 0

function show(reminder: Reminder) {
  useReminders.setState((shown) => [...shown, { ...reminder, id: ++lastId }], true)
}

export const dismissReminder = (id: number) =>
  useReminders.setState((shown) => shown.filter((other) => other.id !== id), true)

export const openReminder = (task: number) => (task ? goToNumber(task) : goTo('agenda'))

export function followReminders() {
  const look = host.onReminder(show, openReminder)
  look(language())
  // Go must have the new settings first, and they are sent just after they are shown.
  usePreferences.subscribe(() => setTimeout(() => writesEnded().then(() => look(language()))))
}
