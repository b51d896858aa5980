import i18next from 'i18next'
import { useState } from 'react'
import { write } from '@/api/client'
import type { Board } from '@/api/types'
import { useTranslation } from '@/locales'
import { TextForm } from '@/ui/ask'
import { LabelledCheckbox } from '@/ui/Checkbox'
import { showDialog } from '@/ui/Dialog'
import { announce } from '@/features/undo/mutate'

export function saveAsTemplate(board: Board) {
  showDialog({ title: i18next.t('templates.saveTitle'), content: (close) => <Form board={board} close={close} /> })
}

function Form({ board, close }: { board: Board; close: () => void }) {
  const { t } = useTranslation()
  const [noTasks, setNoTasks] = useState(false)
  return (
    <TextForm
      label={t('common.name')}
      initial={board.name}
      hint={t('templates.saveHint')}
      action={t('common.save')}
      submit={async (name) => announce((await write('SaveTemplate', { board: board.id, name, noTasks })).step)}
      close={close}
    >
      <LabelledCheckbox label={t('templates.withTasks')} checked={!noTasks} onChange={() => setNoTasks(!noTasks)} />
    </TextForm>
  )
}
