import { FileWarning } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { explain } from '@/api/error'
import { Notice } from '@/ui/Page'

export function CannotOpen({ error }: { error: unknown }) {
  const { t } = useTranslation()
  return (
    <Notice icon={FileWarning} title={t('errors.cannotOpen')} text={`${explain(error)} ${t('errors.chooseAnother')}`} />
  )
}
