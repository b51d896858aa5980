import { Paperclip } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import type { Attachment } from '@/api/types'
import { IconButton } from '@/ui/Button'
import { type FileReference, MarkdownFiles } from '@/ui/markdown/files'
import { chooseFiles } from './receive'

// Most tasks have no file, so the code that shows one is loaded when it is needed.
const List = lazy(async () => ({ default: (await import('./FileList')).FileList }))
const NamedFile = lazy(async () => ({ default: (await import('./FileList')).NamedFile }))

export const TaskFileList = (props: { number: number; files: Attachment[] }) => (
  <Suspense>
    <List {...props} />
  </Suspense>
)

/** Lets the Markdown inside it show a task's files by their names. Nothing is fetched until it names one. */
export function TaskFiles({ number, children }: { number: number; children: ReactNode }) {
  const show = (reference: FileReference) => (
    <Suspense fallback={reference.children}>
      <NamedFile number={number} {...reference} />
    </Suspense>
  )
  return <MarkdownFiles value={show}>{children}</MarkdownFiles>
}

/** Inside an element that `takesFiles`, it also adds the files to that one's text. */
export function AttachButton({ number, label, className }: { number: number; label: string; className?: string }) {
  return (
    <IconButton
      icon={Paperclip}
      label={label}
      className={className}
      onMouseDown={(event) => event.preventDefault()} // The text keeps the focus, and its caret.
      onClick={({ currentTarget }) => chooseFiles(number, currentTarget)}
    />
  )
}
