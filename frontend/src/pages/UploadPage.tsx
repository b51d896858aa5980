import i18next from 'i18next'
import { FileText, X } from 'lucide-react'
import { isAwaitingAnswer, useResult } from '@/api/queries'
import type { UploadPreview } from '@/api/types'
import { useDebounced } from '@/lib/useDebounced'
import { language, useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Bar, Header, Panes } from '@/ui/Page'
import {
  changeUpload,
  discardUpload,
  replaceText,
  targetOf,
  type Upload,
  useImportDraft,
} from '@/features/import/draft'
import { EncodingSelect, FileProblem } from '@/features/import/FileProblem'
import { Footer } from '@/features/import/Footer'
import page from '@/features/import/Import.module.css'
import { NameTaken } from '@/features/import/NameTaken'
import { Target } from '@/features/import/Options'
import { chooseFile } from '@/features/import/openDocument'
import { mutate } from '@/features/undo/mutate'
import { Boards } from '@/features/upload/Boards'
import { Columns, DateOrder, HeaderRow, Sheet } from '@/features/upload/Columns'
import { Creating } from '@/features/upload/Progress'
import { Report } from '@/features/upload/Report'
import { Tasks } from '@/features/upload/Tasks'
import styles from '@/features/upload/Upload.module.css'

const FORMATS = ['csv', 'xlsx', 'trello', 'tideline'] as const
const TYPING_MS = 200

/** The preview of a table, or of another tool's export. */
export function UploadPage({ upload }: { upload: Upload }) {
  const { t } = useTranslation()
  const board = useImportDraft(targetOf)
  const list = useImportDraft((draft) => draft.list)
  const { id, encoding, table, keepAll, update, decline } = upload
  const request = { upload: id, encoding, table, keepAll, update, decline, board, list, language: language() }
  const answer = useResult('PreviewUpload', { ...request, board: useDebounced(board, TYPING_MS) })
  const preview = answer.error ? undefined : answer.data
  const format = FORMATS.find((known) => known === preview?.format) ?? 'other'
  const [target, another] = preview?.boards ?? []
  const [tool, review] = [preview?.table?.tool, preview?.review]
  return (
    <>
      <Header end={!another && <Target preview={target} withList={Boolean(preview?.table)} />}>
        <h1>{tool ? t('formats.fromTool', { tool }) : t(`formats.titles.${format}`)}</h1>
        <Button onClick={chooseFile}>{t('import.open')}</Button>
        <span className={page.file}>
          <FileText size={14} />
          <span className="clip">{upload.name || t('formats.pasted')}</span>
          <IconButton icon={X} label={t('formats.close')} onClick={discardUpload} />
        </span>
      </Header>
      <Choices upload={upload} preview={preview} />
      <FileProblem />
      {preview?.table?.doubt && <DateOrder doubt={preview.table.doubt} options={table} />}
      <Panes>
        {preview?.table ? (
          <Columns table={preview.table} options={table} />
        ) : (
          target && <Boards boards={preview?.boards ?? []} />
        )}
        <section className={page.plan} aria-label={t('import.preview')} aria-busy={isAwaitingAnswer(answer)}>
          {preview && target && !another && !update && <NameTaken target={target} counts={preview.counts} />}
          {preview?.table && !update && !keepAll && preview.counts.duplicates > 0 && <UpdateOffer />}
          <Tasks preview={preview} error={answer.error} upload={upload} />
          {preview && <Report warnings={preview.warnings} total={preview.allWarnings} />}
        </section>
      </Panes>
      <Footer
        counts={preview?.counts}
        action={update ? updateAction(review) : undefined}
        run={() => mutate('ImportUpload', { ...request, reviewed: review?.digest, parentsFollow: true })}
        onCreated={discardUpload}
        onCancel={discardUpload}
        progress={<Creating upload={id} />}
      />
    </>
  )
}

function updateAction({ changed = 0, added = 0, unchanged = 0 }: Partial<UploadPreview['review']> = {}) {
  const { t } = i18next
  const counts = { changed, added, unchanged }
  const count = changed + added
  return {
    count,
    label: count === 0 ? t('formats.review.nothing') : t('formats.review.apply', { count }),
    summary: (['changed', 'added', 'unchanged'] as const)
      .filter((kind) => counts[kind])
      .map((kind) => t(`formats.review.counts.${kind}`, { total: counts[kind] })),
  }
}

function UpdateOffer() {
  const { t } = useTranslation()
  return (
    <div className={page.section}>
      <span className="clip">{t('formats.alreadyHere')}</span>
      <Button className="end" onClick={() => changeUpload({ update: true })}>
        {t('formats.reviewChanges')}
      </Button>
    </div>
  )
}

function Choices({ upload, preview }: { upload: Upload; preview?: UploadPreview }) {
  const { t } = useTranslation()
  const { pasted, encoding, table, keepAll, update = false } = upload
  return (
    <Bar className={page.options}>
      {preview?.table && <Sheet table={preview.table} />}
      {pasted === undefined && preview?.format !== 'xlsx' && !preview?.wrongEncoding && (
        <div className={page.option}>
          <span aria-hidden>{t('import.encoding')}</span>
          <EncodingSelect value={encoding} onChange={(chosen) => changeUpload({ encoding: chosen })} />
        </div>
      )}
      {preview?.table && (
        <Tick
          label={t('formats.header')}
          checked={!table.noHeader}
          onChange={(header) => changeUpload({ table: { sheet: table.sheet, noHeader: !header } })}
        />
      )}
      {preview?.table && preview.table.headerRow > 0 && <HeaderRow table={preview.table} />}
      <Tick
        label={t('formats.keepAll')}
        checked={keepAll}
        onChange={(keep) => changeUpload({ keepAll: keep, update: false })}
      />
      {(preview?.table || update) && (
        <Tick
          label={t('formats.update')}
          checked={update}
          onChange={(on) => changeUpload({ update: on, keepAll: false })}
        />
      )}
      {pasted !== undefined && (
        <Button look="quiet" className="end" onClick={() => replaceText(pasted)}>
          {t('formats.asDocument')}
        </Button>
      )}
    </Bar>
  )
}

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  )
}
