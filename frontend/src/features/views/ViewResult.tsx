import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Match } from '@/api/types'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Notice, Pending } from '@/ui/Page'
import { clearFilter } from '@/state/filterField'
import { MatchesBeneath, showsNothing, useShownMatch } from '@/state/shownTasks'

interface ViewResultProps<T> {
  to: { data?: T; error: unknown }
  /** Keeps the view when nothing matches, as a calendar keeps its days. */
  evenEmpty?: boolean
  children: (data: T) => ReactNode
}

/** A view once its query has been answered, and what stands in for it until then. */
export function ViewResult<T extends { match: Match }>({
  to: { data, error },
  evenEmpty,
  children,
}: ViewResultProps<T>) {
  const { t } = useTranslation()
  useShownMatch(data?.match)
  if (!data) return <Pending error={error} />
  if (evenEmpty || !showsNothing(data.match))
    return <MatchesBeneath value={data.match.context}>{children(data)}</MatchesBeneath>
  return (
    <Notice icon={SearchX} title={t('task.noMatch')}>
      <Button onClick={clearFilter}>{t('filter.clear')}</Button>
    </Notice>
  )
}
