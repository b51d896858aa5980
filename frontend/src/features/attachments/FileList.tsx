import { Download, File, X } from 'lucide-react'
import { host } from '@/api/client'
import { useTaskDetail } from '@/api/queries'
import type { Attachment } from '@/api/types'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import type { FileReference } from '@/ui/markdown/files'
import { showProblem } from '@/ui/toast'
import { formatSize } from '@/features/data/format'
import { mutate } from '@/features/undo/mutate'
import styles from './Attachments.module.css'
import { enlarge, Picture } from './Picture'

const describe = (number: number, { name, hash }: Attachment) => ({
  name,
  address: host.pictureAddress({ hash }),
  save: () => host.saveAttachment(number, name).catch(showProblem),
})

export function FileList({ number, files }: { number: number; files: Attachment[] }) {
  const { t } = useTranslation()
  return (
    <ul aria-label={t('files.title')}>
      {files.map((file) => {
        const { name } = file
        const shown = describe(number, file)
        return (
          <li key={name} className={styles.row}>
            <button
              type="button"
              className={styles.open}
              title={name}
              onClick={file.picture ? () => enlarge(shown) : shown.save}
            >
              {file.picture ? (
                <img className={styles.thumbnail} src={shown.address} alt="" loading="lazy" draggable={false} />
              ) : (
                <File className={styles.thumbnail} />
              )}
              <span className="clip">{name}</span>
              <span className={styles.size}>{formatSize(file.size)}</span>
            </button>
            <IconButton icon={Download} label={t('files.saveNamed', { name })} onClick={shown.save} />
            <IconButton
              icon={X}
              label={t('files.remove', { name })}
              onClick={() => mutate('RemoveAttachment', { number, name })}
            />
          </li>
        )
      })}
    </ul>
  )
}

/** A task's file where its description or a comment names it. */
export function NamedFile({ number, name, alt, children }: FileReference & { number: number }) {
  const { t } = useTranslation()
  const file = useTaskDetail(number).data?.attachments.find((file) => file.name === name)
  if (!file) return <span title={name}>{children}</span>
  const shown = describe(number, file)
  const link = (
    <button type="button" className={styles.link} title={t('files.saveNamed', shown)} onClick={shown.save}>
      {children}
    </button>
  )
  if (alt === undefined || !file.picture) return link
  return (
    <Picture {...shown} name={alt || name}>
      {link}
    </Picture>
  )
}
