import i18next from 'i18next'
import { type ReactNode, useState } from 'react'
import { isAwaitingAnswer, useCard, useSearch, useWorkspace } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'
import { showDialog } from '@/ui/Dialog'
import { Picker } from '@/ui/Picker'
import { reference } from '@/features/badges/badges'

interface TaskQuestion {
  title: string
  /** Left out, every board is searched. */
  board?: string
  /** Shown above the results. */
  options?: ReactNode
  except: number[]
  /** The dialog stays if it resolves to nothing. */
  pick: (number: number) => Promise<unknown>
}

export function askForTask(question: TaskQuestion) {
  showDialog({ title: question.title, content: (close) => <TaskPicker {...question} close={close} /> })
}

function TaskPicker({ board, options, except, pick, close }: TaskQuestion & { close: () => void }) {
  const { t } = useTranslation()
  const [text, setText] = useState('')
  const search = useSearch({ boards: board ? [board] : [], text })
  const items = search.data
    ?.filter(({ number }) => !except.includes(number))
    .map(({ number }) => ({
      id: String(number),
      content: <Candidate number={number} withBoard={!board} />,
      pick: async () => (await pick(number)) && close(),
    }))
  return (
    <Picker
      label={t('task.search')}
      search={text}
      onSearch={setText}
      items={items}
      loading={isAwaitingAnswer(search)}
      nothing={t('task.noMatch')}
    >
      {options}
    </Picker>
  )
}

export function Candidate({ number, withBoard }: { number: number; withBoard: boolean }) {
  const card = useCard(number)
  const board = useWorkspace().boards.find(({ id }) => id === card?.boardId)
  if (!card) return null
  return (
    <>
      <span className={card.done || card.archived ? 'clip soft' : 'clip'}>{card.title}</span>
      {card.archived && <Chip>{i18next.t('archive.archived')}</Chip>}
      <kbd className="end">{withBoard ? `${board?.name} · ${reference(card)}` : reference(card)}</kbd>
    </>
  )
}
