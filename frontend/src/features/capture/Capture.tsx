import i18next from 'i18next'
import { X } from 'lucide-react'
import { create } from 'zustand'
import { write } from '@/api/client'
import { useResult, useWorkspace } from '@/api/queries'
import type { Phrase } from '@/api/types'
import { findPriority, formatPriority } from '@/api/vocabulary'
import { formatDate, toDate, useToday } from '@/lib/days'
import { language, useTranslation } from '@/locales'
import { useSubmit } from '@/ui/ask'
import { Button } from '@/ui/Button'
import { showDialog } from '@/ui/Dialog'
import { Select } from '@/ui/Select'
import { focusAtEnd, Problem, TextField } from '@/ui/TextField'
import type { Command } from '@/state/commands'
import { goToNumber } from '@/state/openView'
import { RepeatText } from '@/features/repeat/RepeatMark'
import { announce } from '@/features/undo/mutate'
import styles from './Capture.module.css'

const BLANK = { text: '', ignore: [] as string[], board: '' }

// It outlives the dialog, so that a stray click loses nothing.
const useLine = create(() => BLANK)

function showCapture() {
  if (document.querySelector(`.${styles.capture}`)) return
  showDialog({ title: i18next.t('capture.title'), bare: true, content: (close) => <Capture close={close} /> })
}

function Capture({ close }: { close: () => void }) {
  const { t } = useTranslation()
  const { boards, inbox } = useWorkspace()
  const { text, ignore, board: chosen } = useLine()
  const others = boards.filter(({ id }) => id !== inbox)
  const board = others.find(({ id }) => id === chosen)?.id ?? ''
  const phrases = useResult('PreviewCapture', { text, ignore }).data?.phrases ?? []
  const { form, problem } = useSubmit(async () => {
    const { step, number = 0 } = await write('Capture', { text, ignore, board, language: language() })
    useLine.setState(BLANK)
    announce(step, [{ label: t('commands.open'), run: () => goToNumber(number) }])
  }, close)

  function type(typed: string) {
    useLine.setState({ text: typed, ignore: ignore.filter((words) => typed.includes(words)) })
  }
  function dismiss({ words }: Phrase, chip: HTMLButtonElement) {
    focusAtEnd(chip.form?.querySelector('input') ?? null)
    useLine.setState({ ignore: [...ignore, words] })
  }

  return (
    <form className={styles.capture} {...form}>
      <TextField label={t('capture.label')} placeholder={t('capture.example')} value={text} onChange={type} />
      <div className={styles.phrases} aria-live="polite">
        {phrases.map((phrase) => (
          <button
            key={phrase.kind + phrase.words}
            type="button"
            title={t('capture.keep', { words: phrase.words })}
            onClick={({ currentTarget }) => dismiss(phrase, currentTarget)}
          >
            <Meaning {...phrase} />
            <X size={12} />
          </button>
        ))}
        {phrases.length === 0 && <p className="soft small">{t('capture.hint')}</p>}
      </div>
      <Problem>{problem}</Problem>
      <div className={styles.footer}>
        <Select
          named
          label={t('trash.board')}
          value={board}
          onChange={(id) => useLine.setState({ board: id })}
          options={[
            { value: '', label: boards.find(({ id }) => id === inbox)?.name ?? t('capture.inbox') },
            ...others.map(({ id, name, color }) => ({ value: id, label: name, color })),
          ]}
        />
        <Button look="primary" type="submit" disabled={text.trim() === ''}>
          {t('capture.add')}
        </Button>
      </div>
    </form>
  )
}

function Meaning({ kind, value }: Phrase) {
  const { t } = useTranslation()
  const today = useToday()
  if (kind === 'repeat') return <RepeatText rule={value} />
  if (kind === 'label') return <span className="clip">#{value}</span>
  if (kind === 'assignee') return <span className="clip">@{value}</span>
  if (findPriority(value)) return t('capture.priority', { priority: formatPriority(value) })
  const year = value.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric'
  return t('capture.due', {
    day: formatDate(toDate(value), { weekday: 'short', year, month: 'short', day: 'numeric' }),
  })
}

export const captureCommands = {
  capture: { name: 'capture.title', keys: ['$mod+j'], run: showCapture },
} satisfies Record<string, Command>
