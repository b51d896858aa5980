import { Repeat } from 'lucide-react'
import { useRepeat } from '@/api/queries'
import type { Card } from '@/api/types'
import { inLanguage, useTranslation } from '@/locales'
import styles from './Repeat.module.css'

function useRepeatText(rule: string) {
  const { t } = useTranslation()
  const wording = useRepeat(rule)?.wording
  return wording ? inLanguage(wording) : t('repeat.title')
}

export const RepeatText = ({ rule }: { rule: string }) => useRepeatText(rule)

export const RepeatMark = ({ card: { repeat } }: { card: Pick<Card, 'repeat'> }) => repeat && <Mark rule={repeat} />

function Mark({ rule }: { rule: string }) {
  const wording = useRepeatText(rule)
  return (
    <span className={styles.mark} role="img" aria-label={wording} title={wording}>
      <Repeat size={12} />
    </span>
  )
}
