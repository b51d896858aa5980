import { FileText, Focus, ListTree, OctagonAlert, RefreshCw, X } from 'lucide-react'
import { explain } from '@/api/error'
import { useWorkspace } from '@/api/queries'
import type { ImportRequest, Preview, Source } from '@/api/types'
import { useSending } from '@/api/upload'
import { inLanguage, useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Header, Notice, Panes, Pending } from '@/ui/Page'
import { AllLikeThis, Doubts, EachUnit } from '@/features/import/Corrections'
import { changeDraft, discardDraft, useImportDraft } from '@/features/import/draft'
import { Encoding, FileProblem } from '@/features/import/FileProblem'
import { Footer } from '@/features/import/Footer'
import styles from '@/features/import/Import.module.css'
import { NameTaken } from '@/features/import/NameTaken'
import { Options, Target } from '@/features/import/Options'
import { chooseFile, loadSample } from '@/features/import/openDocument'
import { PreviewRows } from '@/features/import/PreviewRows'
import { SourceEditor } from '@/features/import/SourceEditor'
import { usePreview } from '@/features/import/usePreview'
import { Warnings } from '@/features/import/Warnings'
import { openSync } from '@/features/sync/review'
import { mutate } from '@/features/undo/mutate'
import { Sending } from '@/features/upload/Progress'
import { UploadPage } from './UploadPage'

export default function ImportPage() {
  const upload = useImportDraft((draft) => draft.upload)
  const sending = useSending(({ file }) => file)
  if (sending?.name) return <Sending {...sending} />
  return upload ? <UploadPage key={upload.id} upload={upload} /> : <DocumentPage />
}

function DocumentPage() {
  const { t } = useTranslation()
  const { preview, error, request, current } = usePreview()
  const { file, encoding, unread } = useImportDraft()
  const empty = request.text.trim() === ''
  const rows = empty || error ? undefined : preview?.rows
  return (
    <>
      <Header end={<Target preview={preview} />}>
        <h1>{t('import.title')}</h1>
        <span className={styles.hint}>{t('import.hint')}</span>
        <Button onClick={chooseFile}>{t('import.open')}</Button>
        {file && (
          <span className={styles.file}>
            <FileText size={14} />
            <span className="clip">{file.name}</span>
            {encoding && !unread && <Encoding file={file} value={encoding} />}
          </span>
        )}
      </Header>
      {!empty && <Options />}
      <FileProblem />
      <Panes className={empty ? styles.blank : undefined}>
        {empty && <Notice icon={ListTree} title={t('import.emptyTitle')} text={t('import.emptyText')} />}
        <SourceEditor rows={preview?.rows} />
        <section className={styles.plan} aria-label={t('import.preview')} aria-busy={!current && !error}>
          {preview?.follows && <SyncOffer source={preview.follows} request={request} />}
          {preview && <NameTaken target={preview} counts={preview.counts} />}
          <ChosenSection title={preview?.rows[0]?.title} />
          {rows && <EachUnit rows={rows} />}
          {rows && <Doubts rows={rows} />}
          {empty ? <OtherWays /> : <Plan preview={preview} error={error} />}
          {rows && <AllLikeThis rows={rows} />}
          {preview && <Warnings warnings={preview.warnings} />}
        </section>
      </Panes>
      <Footer
        counts={preview?.counts}
        run={() => mutate('Import', { ...request, parentsFollow: true })}
        onCreated={discardDraft}
      />
    </>
  )
}

function OtherWays() {
  const { t } = useTranslation()
  return (
    <>
      <Button onClick={loadSample}>{t('import.sample')}</Button>
      <p className={styles.accepted}>{t('formats.accepted')}</p>
    </>
  )
}

function Plan({ preview, error }: { preview?: Preview; error: unknown }) {
  const { t } = useTranslation()
  if (error) return <Notice icon={OctagonAlert} title={t('import.refused')} text={explain(error)} />
  if (!preview) return <Pending />
  if (preview.rows.length > 0) return <PreviewRows rows={preview.rows} />
  return <Notice icon={ListTree} title={t('import.noTasks')} text={preview.problem && inLanguage(preview.problem)} />
}

function SyncOffer({ source, request: { text, name, link } }: { source: Source; request: ImportRequest }) {
  const { t } = useTranslation()
  const board = useWorkspace().boards.find(({ id }) => id === source.boardId)
  return (
    <div className={styles.section}>
      <RefreshCw size={14} />
      <span className="clip">{t('sync.offer', { name: board?.name ?? '' })}</span>
      <Button
        look="primary"
        className="end"
        onClick={() => openSync(source, { text, name, link, onApplied: discardDraft })}
      >
        {t('sync.instead')}
      </Button>
    </div>
  )
}

function ChosenSection({ title = '' }: { title?: string }) {
  const { t } = useTranslation()
  if (useImportDraft((draft) => draft.sectionLine) === 0) return null
  return (
    <div className={styles.section}>
      <Focus size={14} />
      <span className="clip">{t('import.onlySection', { title })}</span>
      <IconButton
        className="end"
        icon={X}
        label={t('import.wholeDocument')}
        onClick={() => changeDraft({ sectionLine: 0 })}
      />
    </div>
  )
}
