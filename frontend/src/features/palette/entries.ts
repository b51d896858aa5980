import type { MenuEntry } from '@/ui/Menu'

/** Something that the palette can run, besides opening a task. */
export interface Entry {
  label: string
  /** What it is, or what it acts on. */
  detail?: string
  color?: string
  keys?: string
  /** It is one of many alike, and shows only when it is searched for. */
  minor?: boolean
  run: () => unknown
}

/** Menus are the palette's source, so that whatever a menu offers can be found here. */
export function flatten(menu: MenuEntry[], detail?: string, above = ''): Entry[] {
  return menu.flatMap((item) => {
    if (!item || item === 'separator' || item.disabled) return []
    const { label, color, keys, submenu, run = () => {} } = item
    if (submenu) return flatten(submenu, detail, `${above}${label} › `)
    return { label: above + label, detail, color, keys, run, minor: above !== '' }
  })
}
