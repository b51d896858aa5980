import i18next from 'i18next'
import { Trash2 } from 'lucide-react'
import { type KeyboardEvent, useId, useState } from 'react'
import { write } from '@/api/client'
import { useResult } from '@/api/queries'
import type { Template } from '@/api/types'
import { language, useTranslation } from '@/locales'
import { useSubmit } from '@/ui/ask'
import { Button } from '@/ui/Button'
import { DialogButtons, showDialog } from '@/ui/Dialog'
import { Problem, TextField } from '@/ui/TextField'
import { goToBoard } from '@/state/navigation'
import { mutate } from '@/features/undo/mutate'
import { TemplatePreview } from './TemplatePreview'
import styles from './Templates.module.css'

export function createBoard() {
  showDialog({ title: i18next.t('commands.newBoard'), wide: true, content: (close) => <NewBoard close={close} /> })
}

const reveal = (choice: HTMLElement | null) => void choice?.scrollIntoView({ block: 'nearest' })

function NewBoard({ close }: { close: () => void }) {
  const { t } = useTranslation()
  const group = useId()
  const [name, setName] = useState('')
  const [chosenId, choose] = useState('')
  const empty: Template = { id: '', name: t('templates.empty'), saved: false }
  const templates = [empty, ...(useResult('GetTemplates', { language: language() }).data ?? [])]
  const chosen = templates.find(({ id }) => id === chosenId) ?? empty
  const { form, problem } = useSubmit(async () => {
    const { id = '' } = await write('CreateBoard', {
      name,
      template: chosen.id,
      language: language(),
      parentsFollow: true,
    })
    await goToBoard(id)
  }, close)
  function browse(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    if (!step || event.nativeEvent.isComposing) return
    event.preventDefault()
    choose((templates[templates.indexOf(chosen) + step] ?? chosen).id)
  }
  return (
    <form className={styles.form} {...form}>
      <div className={styles.name}>
        <TextField
          label={t('common.name')}
          placeholder={chosen.id ? chosen.name : t('common.name')}
          value={name}
          onChange={setName}
          onKeyDown={browse}
        />
        <Problem>{problem}</Problem>
      </div>
      <div className={styles.panes}>
        <div className={styles.choices} role="radiogroup" aria-label={t('templates.title')}>
          {templates.map(({ id, name: title, saved }) => (
            <label key={id} title={title} ref={id === chosen.id ? reveal : undefined}>
              <input
                className="covering"
                type="radio"
                name={group}
                checked={id === chosen.id}
                onChange={() => choose(id)}
              />
              <span className="clip">{title}</span>
              {saved && <span className="soft small end">{t('templates.yours')}</span>}
            </label>
          ))}
        </div>
        <TemplatePreview template={chosen} />
      </div>
      <DialogButtons>
        {chosen.saved && (
          <Button
            className={styles.remove}
            look="quiet"
            icon={Trash2}
            onClick={({ currentTarget }) => {
              currentTarget.form?.querySelector('input')?.focus()
              mutate('DeleteTemplate', { template: chosen.id })
            }}
          >
            {t('templates.delete')}
          </Button>
        )}
        <Button onClick={close}>{t('common.cancel')}</Button>
        <Button look="primary" type="submit">
          {t('common.create')}
        </Button>
      </DialogButtons>
    </form>
  )
}
