import { matchKeyBindingPress, parseKeybinding } from 'tinykeys'

const isMac = /Mac/.test(navigator.platform)

/** It accepts a dialog, an import or a sync. */
export const CONFIRM_KEY = '$mod+Enter'

/** Whether a key press is a binding such as "$mod+Shift+z". */
export const pressed = (event: KeyboardEvent, binding: string) =>
  parseKeybinding(binding).every((press) => matchKeyBindingPress(event, press))

export function isTextField(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false
  return target.isContentEditable || target.matches('textarea, input:not([type=checkbox], [type=radio])')
}

/** The menu, popover or dialog that something is in. */
export const popupOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest('[role=dialog], [role=alertdialog], [role=menu]') : null

/** Popups have keys of their own. */
export const isInPopup = (target: EventTarget | null) => popupOf(target) !== null

// WebKit sends the key that ends a composition after `compositionend`, marked only by this code.
const INPUT_METHOD_KEY_CODE = 229

/** Keeps Enter and Escape from every handler while they belong to an input method. */
export function guardInputMethods() {
  const guard = (event: KeyboardEvent) => {
    const composing = event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE
    if (composing && (event.key === 'Enter' || event.key === 'Escape')) event.stopImmediatePropagation()
  }
  window.addEventListener('keydown', guard, { capture: true })
}

const KEY_NAMES: Record<string, string> = {
  $mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Shift: isMac ? '⇧' : 'Shift',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
  Backspace: '⌫',
}

/** How a binding such as "$mod+z" is written on screen. */
export function keyLabel(binding: string): string {
  return binding
    .replace('Shift+?', '?')
    .split('+')
    .map((key) => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key))
    .join(' ')
}
