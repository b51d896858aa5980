import type { ParseKeys } from 'i18next'
import i18next from 'i18next'
import type { LucideIcon } from 'lucide-react'
import { pressed } from '@/lib/keyboard'
import type { MenuItem } from '@/ui/Menu'

/** One thing that the user can do. Shortcuts, menus and the help sheet all read these. */
export interface Command<Subject = void> {
  name: ParseKeys
  icon?: LucideIcon
  /** The first is the one shown. */
  keys?: string[]
  available?: (subject: Subject) => boolean
  run: (subject: Subject) => unknown
}

export const isAvailable = <Subject>(command: Command<Subject>, subject: Subject) =>
  command.available?.(subject) ?? true

/** A command that is not available is left out of a menu. */
export function menuItem<Subject>(command: Command<Subject>, subject: Subject): MenuItem | undefined {
  if (!isAvailable(command, subject)) return undefined
  return {
    label: i18next.t(command.name),
    icon: command.icon,
    keys: command.keys?.[0],
    run: () => command.run(subject),
  }
}

/** Runs the command that a key press stands for, unless something has already taken the press. */
export function dispatch<Subject>(event: KeyboardEvent, commands: Record<string, Command<Subject>>, subject: Subject) {
  const command = Object.values(commands).find(
    (candidate) => candidate.keys?.some((binding) => pressed(event, binding)) && isAvailable(candidate, subject),
  )
  if (!command || event.defaultPrevented) return
  event.preventDefault()
  command.run(subject)
}

export const UNDO_KEYS = ['$mod+z']
export const REDO_KEYS = ['$mod+Shift+z', '$mod+y']
