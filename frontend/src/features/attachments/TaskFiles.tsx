import { Paperclip } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import type { Attachment } from '@/api/types'
import { IconButton } from '@/ui/Button'
import { type FileReference, MarkdownFiles } from '@/ui/markdown/files'
import { chooseFiles } from './receive'

// Most tasks have no file, so the code that shows one is loaded when it is needed.
const List = lazy(async () => ({ default: (await import('./FileList')).FileList }))
const NamedFile = lazy(async () => ({ default: (await import('./FileList')).NamedFile }))

interface Files {
  number: number
  files: Attachment[]
}

export const TaskFileList = (props: Files) => (
  <Suspense>
    <List {...props} />
  </Suspense>
)

/** Lets the Markdown inside it show a task's files by their names. */
export function TaskFiles({ number, files, children }: Files & { children: ReactNode }) {
  function show(reference: FileReference) {
    const file = files.find(({ name }) => name === reference.name)
    return (
      file && (
        <Suspense fallback={reference.children}>
          <NamedFile number={number} file={file} {...reference} />
        </Suspense>
      )
    )
  }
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
