import { CircleAlert, X } from 'lucide-react'
import { explain, hasCode } from '@/api/error'
import type { DocumentFile } from '@/api/types'
import type { Unread } from '@/api/upload'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Bar } from '@/ui/Page'
import { Select } from '@/ui/Select'
import { changeDraft, useImportDraft } from './draft'
import styles from './Import.module.css'
import { loadFile } from './openDocument'

const ENCODINGS = [
  { value: '', label: 'UTF-8' },
  { value: 'gb18030', label: 'GB18030 / GBK' },
  { value: 'big5', label: 'Big5' },
  { value: 'windows-1252', label: 'Windows-1252' },
  { value: 'utf-16le', label: 'UTF-16 LE' },
  { value: 'utf-16be', label: 'UTF-16 BE' },
]

const NOT_PLAIN_TEXT = /\.(docx?|odt|pdf|rtf)$/i

export function FileProblem() {
  const unread = useImportDraft((draft) => draft.unread)
  const encoding = useImportDraft((draft) => draft.encoding)
  return (
    unread && <UnreadFile unread={unread} encoding={encoding} onDismiss={() => changeDraft({ unread: undefined })} />
  )
}

/** Says why a file could not be read, and offers to read it in another encoding. */
export function UnreadFile({
  unread,
  encoding,
  onDismiss,
}: {
  unread: Unread
  encoding: string
  onDismiss: () => void
}) {
  const { t } = useTranslation()
  return (
    <Bar className={styles.problem}>
      <CircleAlert size={15} />
      <p role="alert">
        {unread.file && <strong>{unread.file.name}: </strong>}
        {explain(unread.error)}
      </p>
      {unread.file && hasCode(unread.error, 'invalid') && !NOT_PLAIN_TEXT.test(unread.file.name) && (
        <Encoding file={unread.file} value={encoding} />
      )}
      <IconButton icon={X} label={t('common.dismiss')} onClick={onDismiss} />
    </Bar>
  )
}

/** Reads a file again, in the encoding that the user picks. */
export function Encoding({ file, value }: { file: DocumentFile; value: string }) {
  return <EncodingSelect value={value} onChange={(chosen) => loadFile(Promise.resolve(file), chosen)} />
}

export function EncodingSelect(props: { value: string; onChange: (encoding: string) => void }) {
  const { t } = useTranslation()
  return <Select label={t('import.encoding')} options={ENCODINGS} {...props} />
}
