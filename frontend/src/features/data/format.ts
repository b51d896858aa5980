import i18next from 'i18next'
import type { Backup, Contents } from '@/api/types'
import { formatDate } from '@/lib/days'
import { locale } from '@/locales'

const KINDS = ['daily', 'manual', 'before-restore', 'before-upgrade', 'earlier-file'] as const

export const formatKind = ({ kind }: Backup) =>
  i18next.t(`data.kinds.${KINDS.find((known) => known === kind) ?? 'manual'}`)

export const formatMoment = (time: string) => formatDate(new Date(time), { dateStyle: 'medium', timeStyle: 'short' })

export function formatSize(bytes: number): string {
  // As a file manager does, it shows a file of a few bytes as 1 kB.
  const [unit, size] = bytes <= 999e3 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6]
  return new Intl.NumberFormat(locale(), { style: 'unit', unit, maximumSignificantDigits: 3 }).format(size)
}

export function formatContents({ boards, tasks, trashed }: Contents): string {
  const { t } = i18next
  const counts = [t('counts.boards', { count: boards.length }), t('counts.tasks', { count: tasks })]
  return [...counts, ...(trashed > 0 ? [t('data.trashed', { count: trashed })] : [])].join(' · ')
}

export const formatRisk = (risk: string) =>
  risk === 'network' ? i18next.t('data.risk.network') : i18next.t('data.risk.synced', { service: risk })
