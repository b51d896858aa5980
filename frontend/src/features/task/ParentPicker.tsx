import i18next from 'i18next'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useCard, useSearch } from '@/api/queries'
import type { Card } from '@/api/types'
import { showDialog } from '@/ui/Dialog'
import { Picker, PickerItem } from '@/ui/Picker'
import { reference } from './badges'
import { moveTask } from './taskActions'

const MOST_SHOWN = 50

export function chooseParent(card: Card) {
  showDialog({
    title: i18next.t('task.moveUnder', { title: card.title }),
    content: (close) => <ParentPicker card={card} close={close} />,
  })
}

function ParentPicker({ card, close }: { card: Card; close: () => void }) {
  const { t } = useTranslation()
  const [text, setText] = useState('')
  const { data } = useSearch({ board: card.boardId, text })
  const found = data?.filter((number) => number !== card.number && number !== card.parent).slice(0, MOST_SHOWN)
  async function pick(parent: number) {
    if (await moveTask(card, { parent })) close()
  }
  return (
    <Picker
      label={t('task.search')}
      search={text}
      onSearch={setText}
      nothing={found?.length === 0 && t('task.noMatch')}
    >
      {found?.map((number) => (
        <PickerItem key={number} id={String(number)} onPick={() => pick(number)}>
          <Candidate number={number} />
        </PickerItem>
      ))}
    </Picker>
  )
}

function Candidate({ number }: { number: number }) {
  const card = useCard(number)
  if (!card) return null
  return (
    <>
      <span className="clip">{card.title}</span>
      <kbd className="end">{reference(card)}</kbd>
    </>
  )
}
