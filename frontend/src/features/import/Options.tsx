import { Plus } from 'lucide-react'
import type { ComponentProps } from 'react'
import { useWorkspace } from '@/api/queries'
import type { Preview } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Bar } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import { Select } from '@/ui/Select'
import { TextField } from '@/ui/TextField'
import { changeDraft, useImportDraft } from './draft'
import styles from './Import.module.css'
import { loadPasted } from './openDocument'

export function Options() {
  const { t } = useTranslation()
  const { depth, mode, literal, text } = useImportDraft()
  return (
    <Bar className={styles.options}>
      <Option
        label={t('import.depth')}
        value={depth}
        onChange={(chosen) => changeDraft({ depth: chosen })}
        options={[...[1, 2, 3, 4].map((level) => [level, String(level)] as const), [0, t('import.allLevels')]]}
      />
      <Option
        label={t('import.mode')}
        value={mode}
        onChange={(chosen) => changeDraft({ mode: chosen })}
        options={[
          ['tree', t('import.tree')],
          ['sections', t('import.sections')],
        ]}
      />
      <Option
        label={t('import.take')}
        value={literal}
        onChange={(chosen) => changeDraft({ literal: chosen })}
        options={[
          [false, t('import.work')],
          [true, t('import.everything')],
        ]}
      />
      {text.includes('\t') && (
        <Button look="quiet" className="end" onClick={() => loadPasted(text, 'csv')}>
          {t('formats.asTable')}
        </Button>
      )}
    </Bar>
  )
}

function Option<const T>(props: ComponentProps<typeof Segmented<T>>) {
  return (
    <div className={styles.option}>
      <span aria-hidden>{props.label}</span>
      <Segmented {...props} />
    </div>
  )
}

export type Destination = Pick<Preview, 'board' | 'boardId' | 'list' | 'lists'>

export function Target({ preview, withList = true }: { preview?: Destination; withList?: boolean }) {
  const { t } = useTranslation()
  const { board, newBoard, list } = useImportDraft()
  const { boards } = useWorkspace()
  // A new board's name may turn out to be that of one that exists. The tasks then go there.
  const unnamed = {
    value: '',
    label: t(preview?.boardId && !board ? 'import.existingBoard' : 'commands.newBoard'),
    icon: Plus,
  }
  return (
    <div className={styles.option}>
      <span aria-hidden>{t('import.into')}</span>
      <Select
        label={t('import.board')}
        value={board}
        onChange={(chosen) => changeDraft({ board: chosen, list: '' })}
        options={[unnamed, ...boards.map(({ id, name, color }) => ({ value: id, label: name, color }))]}
      />
      {!board && (
        <TextField
          label={t('import.boardName')}
          placeholder={preview?.board}
          value={newBoard}
          onChange={(name) => changeDraft({ newBoard: name, list: '' })}
        />
      )}
      {withList && (
        <Select
          label={t('task.list')}
          value={list || (preview?.list ?? '')}
          onChange={(chosen) => changeDraft({ list: chosen })}
          options={[
            ...(preview?.lists.map(({ name, color }) => ({ value: name, label: name, color })) ?? []),
            ...(preview ? [] : [{ value: '', label: t('task.list') }]),
          ]}
        />
      )}
    </div>
  )
}
