import i18next from 'i18next'
import { useState } from 'react'
import { explain } from '@/api/error'
import { isAwaitingAnswer, useSearch } from '@/api/queries'
import { keyLabel } from '@/lib/keyboard'
import { looseness, rank } from '@/lib/rank'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { showDialog } from '@/ui/Dialog'
import { Picker, type PickerItem } from '@/ui/Picker'
import { afterClosing } from '@/ui/popupClosing'
import { goToNumber } from '@/state/openView'
import { Candidate } from '@/features/search/TaskPicker'
import type { Entry } from './entries'
import styles from './Palette.module.css'

const MOST_SHOWN = 60

export function showPalette(entries: Entry[]) {
  showDialog({
    title: i18next.t('palette.open'),
    bare: true,
    content: (close) => <Palette entries={entries} close={close} />,
  })
}

function Palette({ entries, close }: { entries: Entry[]; close: () => void }) {
  const { t } = useTranslation()
  const [text, setText] = useState('')
  const searching = text.trim() !== ''
  const search = useSearch({ text, archived: 'too' }, searching)
  const { data: hits = [], error } = search
  const running = (run: () => unknown) => () => {
    afterClosing(run)
    close()
  }
  const commands = entries.flatMap((entry, index) => {
    const loose = looseness(entry.label, text)
    const closeness = searching || !entry.minor ? rank(entry.label, text) : undefined
    return closeness
      ? { closeness, loose, id: `entry ${index}`, content: <EntryRow entry={entry} />, pick: running(entry.run) }
      : []
  })
  const tasks = (searching ? hits : []).map(({ number, rank: closeness }) => ({
    closeness,
    loose: 1,
    id: `task ${number}`,
    content: <Candidate number={number} withBoard />,
    pick: running(() => goToNumber(number)),
  }))
  const items: PickerItem[] = [...commands, ...tasks]
    .sort((a, b) => a.closeness - b.closeness || a.loose - b.loose)
    .slice(0, MOST_SHOWN)
  return (
    <Picker
      label={t('palette.placeholder')}
      search={text}
      onSearch={setText}
      items={items}
      loading={isAwaitingAnswer(search)}
      nothing={error ? explain(error) : t('palette.nothing')}
    />
  )
}

function EntryRow({ entry: { label, detail, color, keys } }: { entry: Entry }) {
  return (
    <>
      {color && <Dot color={color} />}
      <span className="clip">{label}</span>
      {detail && <span className={styles.detail}>{detail}</span>}
      {keys && <kbd className="end">{keyLabel(keys)}</kbd>}
    </>
  )
}
