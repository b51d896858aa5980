import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Match } from '@/api/types'
import { Button } from '@/ui/Button'
import { Notice, Pending } from '@/ui/Page'
import { clearFilter } from '../filter/typing'
import { useShownMatch } from './match'

interface AnswerProps<T> {
  to: { data?: T; error: unknown }
  /** Keeps the view when nothing matches, as a board keeps its columns. */
  evenEmpty?: boolean
  children: (data: T) => ReactNode
}

/** A view once its query has been answered, and what stands in for it until then. */
export function Answer<T extends { match: Match }>({ to: { data, error }, evenEmpty, children }: AnswerProps<T>) {
  const { t } = useTranslation()
  useShownMatch(data?.match)
  if (!data) return <Pending error={error} />
  if (evenEmpty || data.match.matching > 0 || data.match.total === 0) return children(data)
  return (
    <Notice icon={SearchX} title={t('task.noMatch')}>
      <Button onClick={clearFilter}>{t('filter.clear')}</Button>
    </Notice>
  )
}
