import { CircleHelp } from 'lucide-react'
import { type KeyboardEvent, memo, useEffect, useMemo, useRef, useState } from 'react'
import type { PreviewRow } from '@/api/types'
import { isInPopup, isTextField } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Checkbox } from '@/ui/Checkbox'
import { focusAtEnd, TextField } from '@/ui/TextField'
import { VirtualRows } from '@/ui/VirtualRows'
import { type Command, dispatch, isAvailable } from '@/state/commands'
import { isTicked, retitled, rowIndexAt, withNotesFolded } from './choices'
import { chooseInDraft, useImportDraft, useSelectedLine } from './draft'
import styles from './PreviewRows.module.css'
import { previewCommands, type RowAmong, reviewCommands, selectRow } from './previewCommands'
import { RowBadges } from './RowBadges'

const ROW_HEIGHT = 33
const INDENT = 22
const DEEPEST_INDENT = 8
const byLine = (row: PreviewRow) => row.line

export function PreviewRows({ rows: all }: { rows: PreviewRow[] }) {
  const { t } = useTranslation()
  const line = useSelectedLine((selection) => selection.line)
  // Selecting a note shows what is in it. It then stays open, so that rows never move under the pointer.
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set())
  const selectedLine = all[rowIndexAt(all, line)]?.line ?? 0
  if (!opened.has(selectedLine)) setOpened(new Set(opened).add(selectedLine))
  const rows = useMemo(() => withNotesFolded(all, opened), [all, opened])
  const selected = rowIndexAt(rows, line)
  // A change of role brings up a bar, which may cover the row.
  const changed = useSelectedLine((selection) => selection.changed)
  const reveal = useMemo(() => ({ index: selected, changed }), [selected, changed])
  useRowKeys(all, rows)
  return (
    <VirtualRows
      className={styles.rows}
      label={t('import.rows')}
      items={rows}
      keyOf={byLine}
      rowHeight={ROW_HEIGHT}
      reveal={reveal}
    >
      {(row, index, first) => <Row row={row} rows={rows} selected={index === selected} first={first} />}
    </VirtualRows>
  )
}

/** The keys act on the selected row. The focus gets there only once that has been scrolled to and drawn. */
function useRowKeys(all: PreviewRow[], shown: PreviewRow[]) {
  useEffect(() => {
    function onKeyDown(event: globalThis.KeyboardEvent) {
      const { target } = event
      if (isInPopup(target) || (isTextField(target) && event.key !== 'F8')) return
      dispatch(event, reviewCommands, all)
      const { line, by } = useSelectedLine.getState()
      const row = all[rowIndexAt(all, line)]
      const isOnRow = target === document.body || (target instanceof Element && target.closest('[data-preview-row]'))
      if (row && by === 'preview' && isOnRow) dispatch(event, previewCommands, { row, rows: shown })
    }
    // On the document, it comes before the shortcuts of the whole app.
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [all, shown])
}

const Row = memo(({ row, rows, selected, first }: RowAmong & { selected: boolean; first: boolean }) => {
  const { t } = useTranslation()
  const subject = { row, rows }
  const { toggle, rename, section } = previewCommands
  const box = useRef<HTMLInputElement>(null)
  const mode = useSelectedLine(
    ({ by, renaming }) => selected && by === 'preview' && (renaming ? 'renaming' : 'focused'),
  )
  useEffect(() => {
    // A row that scrolls back into view must not take the focus from the editor.
    if (mode === 'focused' && !isTextField(document.activeElement)) box.current?.focus({ preventScroll: true })
  }, [mode])

  const select = () => mode || selectRow(row)
  const perform = (command: Command<RowAmong>) => () => isAvailable(command, subject) && command.run(subject)
  return (
    <div
      className={styles.row}
      style={{ paddingLeft: 8 + Math.min(row.level, DEEPEST_INDENT) * INDENT }}
      data-selected={selected}
      data-ticked={isTicked(row)}
      data-top={row.level === 0}
      data-preview-row
      onPointerDown={select}
    >
      <Checkbox
        ref={box}
        label={row.title}
        checked={isTicked(row)}
        aria-disabled={!isAvailable(toggle, subject)}
        tabIndex={selected || first ? 0 : -1}
        onChange={perform(toggle)}
        onFocus={select}
      />
      {row.marker && <span className={styles.marker}>{row.marker}</span>}
      {mode === 'renaming' ? (
        <TitleField row={row} />
      ) : (
        <button
          type="button"
          tabIndex={-1}
          className={styles.title}
          title={row.title}
          onClick={() => box.current?.focus()}
          onDoubleClick={perform(rename)}
        >
          {row.title}
          {row.branch && rows[rowIndexAt(rows, row.lastLine)] === row && ' …'}
        </button>
      )}
      <span className={styles.tools}>
        {[rename, section].map(
          (command) =>
            isAvailable(command, subject) && (
              <IconButton
                key={command.name}
                icon={command.icon}
                label={t(command.name)}
                keys={command.keys[0]}
                tabIndex={-1}
                onClick={perform(command)}
              />
            ),
        )}
      </span>
      <span className={styles.badges}>
        {row.doubted && <CircleHelp size={14} className={styles.doubt} role="img" aria-label={t('import.doubted')} />}
        <RowBadges row={row} />
      </span>
    </div>
  )
})

const LONGEST_TITLE = 120

function TitleField({ row }: { row: PreviewRow }) {
  const { t } = useTranslation()
  const [title, setTitle] = useState(row.title)
  const cancelled = useRef(false)
  function finish() {
    if (!cancelled.current) chooseInDraft({ choices: retitled(useImportDraft.getState().choices, row, title) })
    useSelectedLine.setState({ renaming: false })
  }
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    cancelled.current = event.key === 'Escape'
    if (event.key === 'Enter' || event.key === 'Escape') event.currentTarget.blur()
  }
  return (
    <TextField
      ref={focusAtEnd}
      className={styles.field}
      label={t('task.title')}
      maxLength={LONGEST_TITLE}
      value={title}
      onChange={setTitle}
      onBlur={finish}
      onKeyDown={onKeyDown}
    />
  )
}
