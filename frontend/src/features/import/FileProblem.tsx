import { CircleAlert, X } from 'lucide-react'
import { explain, hasCode } from '@/api/error'
import type { DocumentFile } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Bar } from '@/ui/Page'
import { Select } from '@/ui/Select'
import { changeDraft, useImportDraft } from './draft'
import styles from './ImportPage.module.css'
import { loadFile } from './intake'

const ENCODINGS = [
  { value: '', label: 'UTF-8' },
  { value: 'gb18030', label: 'GB18030 / GBK' },
  { value: 'big5', label: 'Big5' },
  { value: 'windows-1252', label: 'Windows-1252' },
  { value: 'utf-16le', label: 'UTF-16 LE' },
  { value: 'utf-16be', label: 'UTF-16 BE' },
]

const NOT_PLAIN_TEXT = /\.(docx?|odt|pdf|rtf)$/i

/** Says why a file could not be read. */
export function FileProblem() {
  const { t } = useTranslation()
  const unread = useImportDraft((draft) => draft.unread)
  if (!unread) return null
  return (
    <Bar className={styles.problem}>
      <CircleAlert size={15} />
      <p role="alert">
        {unread.file && <strong>{unread.file.name}: </strong>}
        {explain(unread.error)}
      </p>
      {unread.file && hasCode(unread.error, 'invalid') && !NOT_PLAIN_TEXT.test(unread.file.name) && (
        <Encoding file={unread.file} />
      )}
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => changeDraft({ unread: undefined })} />
    </Bar>
  )
}

/** Reads a file again, in the encoding that the user picks. */
export function Encoding({ file }: { file: DocumentFile }) {
  const encoding = useImportDraft((draft) => draft.encoding)
  return <EncodingSelect value={encoding} onChange={(chosen) => loadFile(Promise.resolve(file), chosen)} />
}

export function EncodingSelect(props: { value: string; onChange: (encoding: string) => void }) {
  const { t } = useTranslation()
  return <Select label={t('import.encoding')} options={ENCODINGS} {...props} />
}
