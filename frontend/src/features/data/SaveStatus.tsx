import { flushSync } from 'react-dom'
import { useStatus, useWriting } from '@/api/client'
import { useStorage } from '@/api/queries'
import { formatWhen, useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { Dot } from '@/ui/Chip'
import { goTo } from '@/state/navigation'
import { finishDrafts, useUnsaved } from '@/state/textDrafts'

const COLORS = { offline: 'red', stopped: 'red', unsaved: 'red', saved: 'teal', saving: 'gray' }

function showData() {
  flushSync(() => goTo('settings'))
  document.getElementById('data-settings')?.scrollIntoView()
}

function useSaveStatus(): keyof typeof COLORS {
  const file = useStatus(({ offline, problem, saved }) =>
    offline ? 'offline' : problem ? 'stopped' : saved ? 'saved' : 'saving',
  )
  const typed = useUnsaved()
  const writing = useWriting(({ count }) => count > 0)
  if (file === 'offline' || file === 'stopped') return file
  if (typed === 'failed') return 'unsaved'
  return typed || writing ? 'saving' : file
}

/** Whether the file is current, and when it was last backed up. It leads to Settings, or to text that could not be saved. */
export function SaveStatus({ className }: { className?: string }) {
  const { t } = useTranslation()
  const today = useToday()
  const status = useSaveStatus()
  const { backups: [latest] = [], backupFailure, risk } = useStorage() ?? {}
  const worry = backupFailure ? t('status.backupFailed') : risk && t('status.risky')
  const backedUp = latest ? t('status.backedUp', { when: formatWhen(latest.at, today) }) : t('status.noBackup')
  return (
    <button
      type="button"
      className={className}
      title={t(`status.${status}Hint`)}
      onClick={status === 'unsaved' ? finishDrafts : showData}
    >
      <Dot color={status === 'saved' && worry ? 'amber' : COLORS[status]} />
      <span className="clip">
        <span>{t(`status.${status}`)}</span> · {worry || backedUp}
      </span>
    </button>
  )
}
