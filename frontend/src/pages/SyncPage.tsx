import i18next from 'i18next'
import { ArrowLeft, CircleCheck, FileQuestion, OctagonAlert, RefreshCw } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import { host } from '@/api/client'
import { explain } from '@/api/error'
import { isAwaitingAnswer, useBoardExtras, usePreviewOf } from '@/api/queries'
import type { Board, Source, SyncRequest, SyncResult } from '@/api/types'
import { formatWhen, useToday } from '@/lib/days'
import { CONFIRM_KEY, isInPopup, keyLabel, pressed } from '@/lib/keyboard'
import { inLanguage, useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { Bar, Notice, Pending } from '@/ui/Page'
import { Select } from '@/ui/Select'
import { goTo } from '@/state/navigation'
import { replaceText } from '@/features/import/draft'
import { Encoding, UnreadFile } from '@/features/import/FileProblem'
import { openImport } from '@/features/import/openDocument'
import { Warnings } from '@/features/import/Warnings'
import { LinkBar } from '@/features/sync/LinkBar'
import { isWorthTelling, PriceTag } from '@/features/sync/PriceTag'
import { KINDS, ReviewRows, skippedIn } from '@/features/sync/ReviewRows'
import { applySync, reviewFile, startReview, useReview, type Version } from '@/features/sync/review'
import styles from '@/features/sync/Sync.module.css'
import { announce } from '@/features/undo/mutate'

export default function SyncPage({ board }: { board: Board }) {
  const { t } = useTranslation()
  const today = useToday()
  const { data: extras, error } = useBoardExtras(board.id)
  const { source: chosen, version, unread } = useReview()
  const sources = extras?.sources.filter(({ synced }) => synced) ?? []
  const inDoubt = sources.length > 1 && !sources.some(({ id }) => id === chosen)
  const { likely, asking } = useLikelySource(board.id, inDoubt ? version : undefined)
  const source = sources.find(({ id }) => id === (likely ?? chosen)) ?? sources[0]
  return (
    <>
      <Bar>
        <IconButton icon={ArrowLeft} label={t('archive.back')} onClick={() => goTo('board')} />
        <h1>{t('sync.title', { name: board.name })}</h1>
        {source && (
          <>
            <Select
              label={t('notes.source')}
              value={source.id}
              onChange={(id) => startReview(id, version)}
              options={sources.map(({ id, name, title, synced }) => ({
                value: id,
                label: `${name || title || t('notes.pasted')} · ${formatWhen(synced, today)}`,
              }))}
            />
            {version?.file && version.link?.encoding && <Encoding file={version.file} value={version.link.encoding} />}
            <Button className="end" onClick={() => reviewFile(host.chooseFile())}>
              {t('welcome.open')}
            </Button>
          </>
        )}
      </Bar>
      {source && <LinkBar source={source} />}
      {unread && <UnreadFile unread={unread} encoding={unread.encoding} onDismiss={() => startReview(chosen)} />}
      {source && (asking ? <Pending /> : <Review source={source} />)}
      {!extras && <Pending error={error} />}
      {extras && !source && (
        <Notice icon={FileQuestion} title={t('sync.noDocument')} text={t('sync.noDocumentHint')}>
          <Button onClick={() => openImport(board.id)}>{t('commands.import')}</Button>
        </Notice>
      )}
    </>
  )
}

/** Asks which of a board's documents this is a version of. The answer is no choice: the next version is asked about anew. */
function useLikelySource(board: string, version?: Version) {
  const [answer, setAnswer] = useState<{ version: Version; id?: string }>()
  useEffect(() => {
    if (!version) return
    let wanted = true
    const { text, name, link } = version
    host.call('Sync', { board, text, name, link, dryRun: true, noPrice: true }).then(
      ({ source }) => wanted && setAnswer({ version, id: source.id }),
      // The default stays, and its review reports any fault in the text.
      () => wanted && setAnswer({ version }),
    )
    return () => {
      wanted = false
    }
  }, [board, version])
  const answered = answer?.version === version
  return { likely: answered ? answer?.id : undefined, asking: version !== undefined && !answered }
}

function Review({ source }: { source: Source }) {
  const { t } = useTranslation()
  const { version, joins, splits, anyway } = useReview()
  const request = useMemo(
    () => ({
      source: source.id,
      text: version?.text ?? '',
      name: version?.name,
      link: version?.link,
      joins,
      splits,
      dryRun: true,
      noPrice: true,
    }),
    [source.id, version, joins, splits],
  )
  const preview = usePreviewOf('Sync', request, version !== undefined)
  const { data, error } = preview
  if (!version)
    return <Notice icon={RefreshCw} title={t('sync.paste', { keys: keyLabel('$mod+v') })} text={t('sync.pasteHint')} />
  if (error) return <Notice icon={OctagonAlert} title={t('sync.refused')} text={explain(error)} />
  if (data?.unrelated && !anyway) return <Unrelated version={version} board={data.board} />
  return data ? <Result result={data} request={request} current={!isAwaitingAnswer(preview)} /> : <Pending />
}

function Unrelated({ version, board }: { version: Version; board: string }) {
  const { t } = useTranslation()
  function importInstead() {
    replaceText(version.text, { file: version.file, encoding: version.link?.encoding ?? '' })
    startReview()
    openImport('')
  }
  return (
    <Notice icon={FileQuestion} title={t('sync.unrelated')} text={t('sync.unrelatedHint', { name: board })}>
      <Button look="primary" autoFocus onClick={importInstead}>
        {t('sync.importInstead')}
      </Button>
      <Button onClick={() => useReview.setState({ anyway: true })}>{t('sync.anyway')}</Button>
    </Notice>
  )
}

function Result({ result, request, current }: { result: SyncResult; request: SyncRequest; current: boolean }) {
  const { t } = useTranslation()
  const { decisions, version } = useReview()
  const [busy, setBusy] = useState(false)
  const skipped = useMemo(() => skippedIn(result, decisions), [result, decisions])
  const listed = KINDS.flatMap((kind) => result[kind])
  // A file that was opened can be linked, even if its text is the same.
  const applicable = !busy && current && (result.edited || Boolean(request.link?.token))

  const writesFile = Boolean(version?.typed && result.source.path)
  const priced = useMemo(() => ({ ...request, decisions, noPrice: false }), [request, decisions])
  const price = usePreviewOf('Sync', priced, listed.length > 0).data?.price

  async function apply() {
    if (!applicable) return
    setBusy(true)
    const applied = await applySync({ ...request, decisions, reviewed: result.digest, dryRun: false }, writesFile)
    if (!applied) return setBusy(false)
    goTo('board')
    startReview()
    version?.onApplied?.(applied.step)
    announceWarnings(applied, result)
  }

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => pressed(event, CONFIRM_KEY) && !isInPopup(event.target) && apply()
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  })

  const count = listed.filter(({ key }) => !skipped.has(key)).length
  const doubts = new Set(listed.filter(({ doubtful }) => doubtful).map(({ line }) => line)).size
  const summary = [
    count < listed.length && t('sync.skipped', { count: listed.length - count }),
    doubts > 0 && t('sync.doubts', { count: doubts }),
    listed.length > 0 && result.notes.length > 0 && t('sync.notesChanged', { count: result.notes.length }),
    result.returned > 0 && t('sync.returned', { count: result.returned }),
    result.renumbered > 0 && t('sync.renumbered', { count: result.renumbered }),
  ]
  return (
    <>
      {listed.length + result.notes.length > 0 && <ReviewRows result={result} skipped={skipped} current={current} />}
      {listed.length + result.notes.length === 0 && (
        <Notice
          icon={CircleCheck}
          title={t(result.edited ? 'sync.noChanges' : 'sync.same')}
          text={result.edited ? t('sync.noChangesHint') : undefined}
        />
      )}
      {listed.length > 0 && price && isWorthTelling(price) && <PriceTag title={t('price.title')} price={price} />}
      <Warnings warnings={result.warnings} />
      <Bar className={styles.footer}>
        <output className="soft clip">{summary.filter(Boolean).join(' · ')}</output>
        <Button className="end" onClick={() => goTo('board')}>
          {t('common.cancel')}
        </Button>
        <Button look="primary" title={keyLabel(CONFIRM_KEY)} disabled={!applicable} onClick={apply}>
          {count > 0 ? t('sync.apply', { count }) : t('sync.applyNone')}
        </Button>
      </Bar>
    </>
  )
}

/** Some things, such as a move that would make a cycle, show only when they are tried. */
function announceWarnings({ step, warnings }: SyncResult, reviewed: SyncResult) {
  const [first, ...others] = warnings.slice(reviewed.warnings.length)
  if (!first) return
  const warning = i18next.t('import.warning', { line: first.line, message: inLanguage(first.message) })
  const more = others.length > 0 ? i18next.t('import.moreWarnings', { count: others.length }) : ''
  announce(step, [], `${inLanguage(step.label)} · ${warning} ${more}`)
}
