import { useQuery } from '@tanstack/react-query'
import i18next from 'i18next'
import { ChevronDown, FilePen, GitCompare, Pencil } from 'lucide-react'
import { host } from '@/api/client'
import { useLinks } from '@/api/queries'
import { formatWhen, useToday } from '@/lib/days'
import { CONFIRM_KEY, keyLabel } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Menu, type MenuEntry } from '@/ui/Menu'
import { Select } from '@/ui/Select'
import { changeSettings, useView } from '@/state/currentView'
import { focusTask } from '@/state/focus'
import { reviewLinked } from '@/features/sync/review'
import { openUpdate } from '@/features/update/update'
import styles from './Document.module.css'
import { documentCommands } from './documentCommands'
import { discardEdit, reviewEdit, useEdits } from './editing'
import { layoutQuery } from './layout'
import { isEditable, nameOf, read, type Shown, useShownDocument } from './reading'

export function DocumentTools() {
  const { t } = useTranslation()
  const { all = [], shown } = useShownDocument()
  const editing = useEdits((edits) => edits[shown?.source.id ?? ''] !== undefined)
  if (!shown) return null
  return (
    <div className={styles.tools}>
      <Select
        label={t('notes.source')}
        value={shown.source.id}
        onChange={(source) => read({ source })}
        options={all.map(({ source }) => ({ value: source.id, label: nameOf(source) }))}
      />
      {editing ? <EditingTools shown={shown} /> : <ReadingTools shown={shown} />}
    </div>
  )
}

function EditingTools({ shown: { source } }: { shown: Shown }) {
  const { t } = useTranslation()
  const changed = useLinks(source.boardId).some((link) => link.source.id === source.id && link.state === 'changed')
  const effect = host.device ? 'writesFile' : 'leavesFile'
  return (
    <>
      <span className="soft clip">
        {changed ? t('document.syncFirst') : t(`document.saving.${source.path ? effect : 'keeps'}`)}
      </span>
      <Button className="end" onClick={() => discardEdit(source)}>
        {t('document.discard')}
      </Button>
      {changed ? (
        <Button look="primary" onClick={() => reviewLinked(source)}>
          {t('sync.link.review')}
        </Button>
      ) : (
        <Button look="primary" title={keyLabel(CONFIRM_KEY)} onClick={() => reviewEdit(source)}>
          {t('document.review')}
        </Button>
      )}
    </>
  )
}

function versionChoices(shown: Shown, current: number | undefined, choose: (number: number) => void, except?: number) {
  return shown.versions
    .filter(({ number }) => number !== except)
    .toReversed()
    .map(
      ({ number }): MenuEntry => ({
        label: versionName(shown, number),
        checked: number === current,
        run: () => choose(number),
      }),
    )
}

function versionName({ versions }: Shown, number: number) {
  const at = versions[number - 1]?.at
  return i18next.t('document.version', { number, when: at && formatWhen(at, useToday.getState()) })
}

function ReadingTools({ shown }: { shown: Shown }) {
  const { t } = useTranslation()
  const { source, version, versions, against, newest } = shown
  const place = { source: source.id, version: newest ? undefined : version }
  const chooseVersion = (number: number) =>
    read({ source: source.id, version: number < versions.length ? number : undefined, against })
  return (
    <>
      <Menu
        entries={() => versionChoices(shown, version, chooseVersion)}
        trigger={
          <Button>
            {versionName(shown, version)}
            <ChevronDown className="soft" size={13} />
          </Button>
        }
      />
      {versions.length > 1 && (
        <Menu
          entries={() => versionChoices(shown, against, (number) => read({ ...place, against: number }), version)}
          trigger={
            <Button look={against ? 'plain' : 'quiet'} icon={GitCompare}>
              {against ? t('document.comparedWith', { number: against }) : t('document.compare')}
            </Button>
          }
        />
      )}
      {newest && !against ? (
        <Summary shown={shown} />
      ) : (
        <Button className="end" onClick={() => read({ source: source.id })}>
          {t('document.backToNewest')}
        </Button>
      )}
      {isEditable(shown) && !against && (
        <>
          <Button
            className="end"
            look="quiet"
            icon={FilePen}
            onClick={() => openUpdate({ boardId: source.boardId, source: source.id })}
          >
            {t('update.command')}
          </Button>
          <Button icon={Pencil} title={keyLabel('$mod+e')} onClick={documentCommands.editDocument.run}>
            {t('document.edit')}
          </Button>
        </>
      )}
    </>
  )
}

function Summary({ shown }: { shown: Shown }) {
  const { t } = useTranslation()
  const { data } = useQuery(
    layoutQuery(
      shown,
      useView(({ query }) => query.filter),
    ),
  )
  if (!data || data.whole.total === 0) return null
  const besides = data.blocks.filter((block) => block < 0).length
  const parts = [
    t('task.progress', { done: data.whole.done, total: data.whole.total }),
    besides > 0 && t('document.besides', { count: besides }),
  ]
  return (
    <>
      <span className={styles.summary}>{parts.filter(Boolean).join(' · ')}</span>
      {data.outdated.length > 0 && (
        <Button look="quiet" onClick={() => showOutdated(data.outdated)}>
          {t('document.outdated', { count: data.outdated.length })}
        </Button>
      )}
    </>
  )
}

function showOutdated([first]: number[]) {
  changeSettings({ filter: [{ key: 'is', values: ['outdated'] }] })
  focusTask(first)
}
