import { isInPopup } from './keyboard'

// A text field would swallow the shortcuts.
const STOPS = 'button:enabled, input[type=checkbox]:enabled'

/** An element around the focus, with those of its kind beside it, the nearest after it first. */
interface Row {
  element: Element
  neighbours: Element[]
}

function rowsAround(element: Element): Row[] {
  const { parentElement: parent, tagName, className } = element
  if (!parent) return []
  const alike = [...parent.children].filter((other) => other.tagName === tagName && other.className === className)
  const index = alike.indexOf(element)
  return [
    { element, neighbours: [...alike.slice(index + 1), ...alike.slice(0, index).reverse()] },
    ...rowsAround(parent),
  ]
}

/** The headings that come before an element in its part of the page, the nearest first. */
export const headingsBefore = (element: Element | null) =>
  [...(element?.closest('main, nav')?.querySelectorAll<HTMLElement>('h1, h2, h3') ?? [])]
    .filter((heading) => element && heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)
    .reverse()

/** Where the focus rests when a list has no row left. After a change of page, none of the headings is there. */
export function focusHeading(headings: HTMLElement[]) {
  const heading = headings.find(({ isConnected }) => isConnected)
  if (!heading) return
  heading.tabIndex = -1
  heading.focus({ preventScroll: true })
}

function passOn(control: Element, rows: Row[], headings: HTMLElement[]) {
  const row = rows.findLast(({ element, neighbours }) => !element.isConnected && neighbours.some(isConnected))
  const neighbour = row?.neighbours.find(isConnected)
  const stops = (within?: Element) => (within?.matches(STOPS) ? [within] : [...(within?.querySelectorAll(STOPS) ?? [])])
  const next = stops(neighbour)[stops(row?.element).indexOf(control)] ?? stops(neighbour)[0]
  if (next instanceof HTMLElement) next.focus({ preventScroll: true })
  else focusHeading(headings)
}

const isConnected = (element: Element) => element.isConnected

/** When the row that has the focus is removed, gives it to the same control in the next row. `except` sees to its own. */
export function catchLostFocus(except: string) {
  let watched: { control: Element; rows: Row[]; headings: HTMLElement[] } | undefined
  function watch({ type, target }: Event) {
    if (isInPopup(target)) return // It hands the focus back.
    const control = target instanceof Element && type !== 'wheel' ? target.closest(STOPS) : null
    watched =
      control?.closest('main, nav') && !control.closest(except)
        ? { control, rows: rowsAround(control), headings: headingsBefore(control) }
        : undefined
  }
  // A row that scrolls out of a long list is removed too, but not lost.
  for (const type of ['focusin', 'pointerdown', 'keydown', 'wheel'])
    window.addEventListener(type, watch, { capture: true, passive: true })
  new MutationObserver(() => {
    if (!watched || watched.control.isConnected) return
    const { control, rows, headings } = watched
    watched = undefined
    if (document.activeElement === document.body) passOn(control, rows, headings)
  }).observe(document.body, { childList: true, subtree: true })
}
