import i18next from 'i18next'
import { Download } from 'lucide-react'
import { host, writesEnded } from '@/api/client'
import type { Query } from '@/api/types'
import { language } from '@/locales'
import type { MenuItem } from '@/ui/Menu'
import { showProblem, showToast } from '@/ui/toast'

const FORMATS = ['markdown', 'csv', 'ics'] as const
export type ExportFormat = (typeof FORMATS)[number]

export async function exportTasks(format: ExportFormat, query: Query) {
  const { t } = i18next
  try {
    await writesEnded()
    const { name, text, tasks } = await host.call('Export', { format, query, language: language() })
    if (tasks === 0) showToast({ message: t(format === 'ics' ? 'exports.noDates' : 'exports.noTasks') })
    else if (await host.saveFile(name, text)) showToast({ message: t('exports.done', { count: tasks }) })
  } catch (error) {
    showProblem(error)
  }
}

export const exportItem = (label: string, query: Query): MenuItem => ({
  label,
  icon: Download,
  submenu: FORMATS.map((format) => ({
    label: i18next.t(`exports.formats.${format}`),
    run: () => exportTasks(format, query),
  })),
})
