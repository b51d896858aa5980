import i18next from 'i18next'
import type { MenuEntry } from '@/ui/Menu'
import { mutate } from '@/features/undo/mutate'

export function baselineChoices(board: string, saved: boolean): MenuEntry[] {
  const { t } = i18next
  return [
    { label: t(saved ? 'baseline.replace' : 'baseline.save'), run: () => mutate('SaveBaseline', { board }) },
    saved && { label: t('baseline.clear'), run: () => mutate('ClearBaseline', { board }) },
  ]
}
