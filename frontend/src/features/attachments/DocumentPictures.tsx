import type { ReactNode } from 'react'
import { host } from '@/api/client'
import { useSourcePictures } from '@/api/queries'
import type { Source } from '@/api/types'
import { useTranslation } from '@/locales'
import { type FileReference, MarkdownFiles } from '@/ui/markdown/files'
import styles from './Attachments.module.css'
import { MissingPicture, Picture } from './Picture'

/** Lets the Markdown inside it show the pictures beside a linked file. Only the window reads those. */
export function LinkedPictures({ source, children }: { source: Source; children: ReactNode }) {
  function show({ name, alt, children: standIn }: FileReference) {
    if (alt === undefined || !source.path || !host.device) return undefined
    return (
      <Picture address={host.pictureAddress({ source: source.id, path: name })} name={alt || name}>
        {standIn}
      </Picture>
    )
  }
  return <MarkdownFiles value={show}>{children}</MarkdownFiles>
}

/** The pictures of a Word file that follow one of these lines. */
export function WordPictures({ source, first, last }: { source: string; first: number; last: number }) {
  const { t } = useTranslation()
  const pictures = useSourcePictures(source).filter(({ line }) => first <= line && line <= last)
  if (pictures.length === 0) return null
  return (
    <div className={styles.pictures}>
      {pictures.map(({ place, hash }) =>
        hash ? (
          <Picture key={place} address={host.pictureAddress({ hash })} name={`${t('files.picture')} ${place + 1}`} />
        ) : (
          <MissingPicture key={place} />
        ),
      )}
    </div>
  )
}
