import { Fragment, type ReactNode } from 'react'
import { host } from '@/api/client'
import { useSourcePictures } from '@/api/queries'
import type { Block, Source, SourcePicture } from '@/api/types'
import { useTranslation } from '@/locales'
import { type FileReference, MarkdownFiles } from '@/ui/markdown/files'
import { Markdown } from '@/ui/markdown/Markdown'
import styles from './Attachments.module.css'
import { cutAtPictures } from './cut'
import { MissingPicture, Picture } from './Picture'

interface IllustratedProps {
  source: Source
  block: Block
  /** Only the newest version of a Word file has its pictures. */
  newest: boolean
  /** Comes before the text, and shows pictures as that does. */
  children?: ReactNode
}

/** A block of a document, with the pictures of its Word file or those beside its linked file. */
export function Illustrated({ source, block, newest, children }: IllustratedProps) {
  const pictures = useSourcePictures(source.id).filter(({ line }) => newest && block.line <= line && line <= block.last)
  // Only the window reads beside a linked file.
  function showLinked({ name, alt, children }: FileReference) {
    if (alt === undefined || !source.path || !host.device) return undefined
    return (
      <Picture address={host.pictureAddress({ source: source.id, path: name })} name={alt || name}>
        {children}
      </Picture>
    )
  }
  return (
    <MarkdownFiles value={showLinked}>
      <div>
        {children}
        {cutAtPictures(block.text, pictures).map(({ start, text, after }) => (
          <Fragment key={start}>
            <Markdown text={text} />
            {after.length > 0 && <WordPictures pictures={after} />}
          </Fragment>
        ))}
      </div>
    </MarkdownFiles>
  )
}

function WordPictures({ pictures }: { pictures: SourcePicture[] }) {
  const { t } = useTranslation()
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
