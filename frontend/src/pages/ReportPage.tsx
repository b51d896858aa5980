import { ArrowLeft } from 'lucide-react'
import { create } from 'zustand'
import { host } from '@/api/client'
import { failure } from '@/api/error'
import { useBoardExtras, useResult } from '@/api/queries'
import type { ResultOf } from '@/api/types'
import { copyRichText } from '@/lib/copyRichText'
import { useTranslation } from '@/locales'
import { Button, IconButton } from '@/ui/Button'
import { LabelledCheckbox } from '@/ui/Checkbox'
import { Menu } from '@/ui/Menu'
import { Header, Pending } from '@/ui/Page'
import { showProblem, showToast } from '@/ui/toast'
import { useView } from '@/state/currentView'
import { goTo } from '@/state/navigation'
import styles from '@/features/report/Report.module.css'
import { reportRequest } from '@/features/report/reportCommands'
import { Sheet } from '@/features/report/Sheet'
import { Since } from '@/features/report/Since'

// These last while the user goes back to the board to mend something.
const useChoices = create(() => ({ since: '', withDocuments: false }))

/** The status report of the current view, as it will be sent. */
export default function ReportPage() {
  const { t } = useTranslation()
  const { board, boards } = useView()
  const choices = useChoices()
  const result = useResult('GetReport', { ...reportRequest(), ...choices })
  const { data, error } = result
  const hasDocuments = Boolean(useBoardExtras(boards[0]?.id ?? '').data?.sources.length) || !board
  return (
    <>
      <Header end={data && <Ways report={data} disabled={result.isPlaceholderData} />}>
        <IconButton icon={ArrowLeft} label={t('archive.back')} onClick={() => goTo('board')} />
        <h1>{t('report.title')}</h1>
        {data && <Since value={choices.since || data.since} onChange={(since) => useChoices.setState({ since })} />}
        {hasDocuments && (
          <LabelledCheckbox
            label={t('report.withDocuments')}
            checked={choices.withDocuments}
            onChange={() => useChoices.setState({ withDocuments: !choices.withDocuments })}
          />
        )}
      </Header>
      {data ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it
        <section className={styles.desk} tabIndex={0} aria-label={t('report.title')}>
          <Sheet style={data.style} body={data.body} />
        </section>
      ) : (
        <Pending error={error} />
      )}
    </>
  )
}

/** The ways to send a report. */
function Ways({ report, disabled }: { report: ResultOf<'GetReport'>; disabled: boolean }) {
  const { t } = useTranslation()
  const tell = (message: string, attempt: Promise<unknown>) =>
    attempt.then((done) => done !== false && showToast({ message }), showProblem)
  const copyRich = async () =>
    copyRichText(report.richText, report.markdown) || Promise.reject(failure('report.notCopied'))
  return (
    <>
      <Menu
        trigger={<Button disabled={disabled}>{t('report.copy')}</Button>}
        entries={() => [
          { label: t('report.copyRich'), run: () => tell(t('report.copied'), copyRich()) },
          { label: t('report.copyMarkdown'), run: () => tell(t('report.copied'), host.copyText(report.markdown)) },
        ]}
      />
      <Button disabled={disabled} onClick={() => host.print()}>
        {t('report.print')}
      </Button>
      <Button
        look="primary"
        disabled={disabled}
        onClick={() => tell(t('report.saved'), host.saveFile(`${report.name}.html`, report.page))}
      >
        {t('report.save')}
      </Button>
    </>
  )
}
