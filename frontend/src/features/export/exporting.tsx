import i18next from 'i18next'
import { Download } from 'lucide-react'
import { host, writesEnded } from '@/api/client'
import type { Query, ResultOf } from '@/api/types'
import { inLanguage, language } from '@/locales'
import { Button } from '@/ui/Button'
import { DialogBody, DialogButtons, showDialog } from '@/ui/Dialog'
import type { MenuItem } from '@/ui/Menu'
import { showProblem, showToast } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { isViewShown, useView } from '@/state/currentView'
import { finishDrafts } from '@/state/textDrafts'
import styles from './Export.module.css'

const FORMATS = ['markdown', 'xlsx', 'csv', 'jira', 'ics'] as const
type ExportFormat = (typeof FORMATS)[number]

async function exportTasks(format: ExportFormat, query: Query) {
  try {
    await finishDrafts()
    await writesEnded()
    const file = await host.call('Export', { format, query, language: language() })
    if (file.tasks === 0) showToast({ message: i18next.t(format === 'ics' ? 'exports.noDates' : 'exports.noTasks') })
    else if (file.leftOut) confirmLeavingOut(file)
    else await save(file)
  } catch (error) {
    showProblem(error)
  }
}

async function save({ name, text, data, tasks }: ResultOf<'Export'>) {
  if (await host.saveFile(name, text, data)) showToast({ message: i18next.t('exports.done', { count: tasks }) })
}

/** Copies tasks, with their subtasks, as the text of an issue. */
export async function copyAsMarkdown(numbers: number[]) {
  try {
    await finishDrafts()
    await writesEnded()
    const { text, tasks } = await host.call('Export', {
      format: 'issue',
      numbers,
      query: useView.getState().query,
      language: language(),
    })
    await host.copyText(text)
    showToast({ message: i18next.t('exports.copied', { count: tasks }) })
  } catch (error) {
    showProblem(error)
  }
}

function confirmLeavingOut(file: ResultOf<'Export'>) {
  const { t } = i18next
  showDialog({
    title: t('exports.title', { name: file.name }),
    content: (close) => (
      <>
        <DialogBody>
          <p>{t('exports.leftOut')}</p>
          <ul className={styles.leftOut}>
            {file.leftOut?.map((name) => (
              <li key={name.en}>{inLanguage(name)}</li>
            ))}
          </ul>
          <p className="soft">{t('exports.everything')}</p>
        </DialogBody>
        <DialogButtons>
          <Button onClick={close}>{t('common.cancel')}</Button>
          <Button
            look="primary"
            autoFocus
            onClick={() => {
              close()
              save(file).catch(showProblem)
            }}
          >
            {t('exports.action', { count: file.tasks })}
          </Button>
        </DialogButtons>
      </>
    ),
  })
}

export const exportItem = (label: string, query: Query): MenuItem => ({
  label,
  icon: Download,
  submenu: FORMATS.map((format) => ({
    label: i18next.t(`exports.formats.${format}`),
    run: () => exportTasks(format, query),
  })),
})

const exportAs = (format: ExportFormat): Command => ({
  name: `exports.viewAs.${format}`,
  available: isViewShown,
  run: () => exportTasks(format, useView.getState().query),
})

export const exportCommands = {
  exportMarkdown: exportAs('markdown'),
  exportCsv: exportAs('csv'),
  exportWorkbook: exportAs('xlsx'),
  exportJira: exportAs('jira'),
  exportCalendar: exportAs('ics'),
} satisfies Record<string, Command>
