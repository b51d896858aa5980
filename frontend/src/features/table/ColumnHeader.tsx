import { ArrowDown, ArrowUp } from 'lucide-react'
import type { KeyboardEvent, PointerEvent } from 'react'
import { trackPointer } from '@/lib/trackPointer'
import { useTranslation } from '@/locales'
import { changeSettings, useSettings, useView } from '@/state/currentView'
import { GridHeader } from '@/features/views/TreeGrid'
import type { TableColumn } from './columns'
import styles from './Table.module.css'
import { WIDEST } from './widths'

const [NARROWEST, KEY_STEP] = [56, 20]
const KEY_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

export function ColumnHeader({ column: { key, name, width } }: { column: TableColumn }) {
  const { t } = useTranslation()
  const { sort, descending } = useSettings()
  const sorted = sort === key
  const Arrow = descending ? ArrowDown : ArrowUp

  // Up, down, and then back to the user's own order.
  const nextSort = () => changeSettings({ sort: sorted && descending ? '' : key, descending: sorted && !descending })

  function resize(to: number) {
    const { columnWidths } = useView.getState().settings
    const clamped = Math.round(Math.min(Math.max(to, NARROWEST), WIDEST))
    if (clamped !== columnWidths[key]) changeSettings({ columnWidths: { ...columnWidths, [key]: clamped } })
  }

  function onPointerDown(press: PointerEvent) {
    const from = press.clientX
    trackPointer(press, {
      move: ({ x }) => resize(width + x - from),
      end: (at) => resize(width + (at ? at.x - from : 0)),
    })
  }

  function onKeyDown(event: KeyboardEvent) {
    const direction = KEY_DIRECTIONS[event.key]
    if (!direction) return
    event.preventDefault()
    resize(width + direction * KEY_STEP)
  }

  return (
    <GridHeader
      className={styles.columnHeader}
      style={{ width }}
      aria-sort={sorted ? (descending ? 'descending' : 'ascending') : undefined}
    >
      <button type="button" title={t('table.headerHint')} onClick={nextSort} onKeyDown={onKeyDown}>
        <span className="clip">{name}</span>
        {sorted && <Arrow size={12} />}
      </button>
      <span className={styles.resizer} data-testid={`resize-${key}`} onPointerDown={onPointerDown} />
    </GridHeader>
  )
}
