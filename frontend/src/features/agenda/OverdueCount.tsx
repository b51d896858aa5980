import { useCount } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Chip } from '@/ui/Chip'

const OVERDUE = { boards: [], filter: [{ key: 'is', values: ['overdue'] }], sort: '', descending: false }

export function OverdueCount() {
  const { t } = useTranslation()
  const count = useCount(OVERDUE)
  if (!count) return null
  return (
    <Chip color="red" title={t('agenda.overdueCount', { count })}>
      {count}
    </Chip>
  )
}
