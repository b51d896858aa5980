import i18next from 'i18next'
import { host, writesEnded } from '@/api/client'
import { failure } from '@/api/error'
import type { ResultOf } from '@/api/types'
import { language } from '@/locales'
import { showProblem, showToast } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { isViewShown, useView } from '@/state/currentView'
import { goTo, useLocation } from '@/state/navigation'
import { finishDrafts } from '@/state/textDrafts'

// Every browser engine can draw on a canvas of this size.
const LONGEST_SIDE = 16_384
const MOST_PIXELS = 100e6

/** What Go needs to write about the current view. */
export function reportRequest() {
  const { query, saved } = useView.getState()
  return { query, title: saved?.name, language: language() }
}

/** The picture has two pixels for each of the drawing's, if it has room for them. */
async function toPng({ svg, width, height }: ResultOf<'DrawGantt'>) {
  const scale = [2, 1].find((by) => by * height <= LONGEST_SIDE && by * width * by * height <= MOST_PIXELS)
  if (!scale) throw failure('report.tooTall')
  const drawing = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
  await drawing.decode()
  const canvas = Object.assign(document.createElement('canvas'), { width: scale * width, height: scale * height })
  canvas.getContext('2d')?.drawImage(drawing, 0, 0, canvas.width, canvas.height)
  return canvas.toDataURL('image/png').replace(/^.*?,/, '')
}

export async function exportGantt(format: 'svg' | 'png') {
  try {
    await finishDrafts()
    await writesEnded()
    const picture = await host.call('DrawGantt', reportRequest())
    const name = `${picture.name}.${format}`
    const saved = await (format === 'svg'
      ? host.saveFile(name, picture.svg)
      : host.saveFile(name, '', await toPng(picture)))
    if (saved) showToast({ message: i18next.t('report.savedPicture') })
  } catch (error) {
    showProblem(error)
  }
}

export const reportCommands = {
  report: { name: 'report.open', keys: ['6'], available: isViewShown, run: () => goTo('report') },
  print: {
    name: 'report.print',
    keys: ['$mod+p'],
    available: () => useLocation.getState().page === 'report',
    run: () => host.print(),
  },
  ganttSvg: { name: 'report.gantt.svg', available: isViewShown, run: () => exportGantt('svg') },
  ganttPng: { name: 'report.gantt.png', available: isViewShown, run: () => exportGantt('png') },
} satisfies Record<string, Command>
