import i18next from 'i18next'
import { useState } from 'react'
import { write } from '@/api/client'
import { useTranslation } from '@/locales'
import { TextForm } from '@/ui/ask'
import { showDialog } from '@/ui/Dialog'
import { TextField } from '@/ui/TextField'
import { announce } from '@/features/undo/mutate'

type Created = (name: string) => unknown

export function createMilestone(board: string, created?: Created) {
  showDialog({
    title: i18next.t('milestones.newTitle'),
    content: (close) => <NewMilestone board={board} created={created} close={close} />,
  })
}

function NewMilestone({ board, created, close }: { board: string; created?: Created; close: () => void }) {
  const { t } = useTranslation()
  const [due, setDue] = useState('')
  const [start, setStart] = useState('')
  async function submit(name: string) {
    announce((await write('CreateMilestone', { board, name, due, start })).step)
    created?.(name)
  }
  return (
    <TextForm
      label={t('common.name')}
      action={t('common.create')}
      hint={t('milestones.hint')}
      submit={submit}
      close={close}
    >
      <TextField label={t('task.due')} placeholder={t('milestones.dueExample')} value={due} onChange={setDue} />
      <TextField label={t('task.start')} placeholder={t('milestones.startExample')} value={start} onChange={setStart} />
    </TextForm>
  )
}
