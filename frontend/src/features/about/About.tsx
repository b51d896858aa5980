import { useMutation } from '@tanstack/react-query'
import i18next from 'i18next'
import { ExternalLink } from 'lucide-react'
import { host } from '@/api/client'
import { explain } from '@/api/error'
import { useResult } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { showDialog } from '@/ui/Dialog'
import logo from '@/ui/logo.svg'
import { Problem } from '@/ui/TextField'
import { showProblem } from '@/ui/toast'
import type { Command } from '@/state/commands'
import styles from './About.module.css'

function showAbout() {
  showDialog({ title: i18next.t('about.title'), content: () => <About /> })
}

export function About() {
  const { t } = useTranslation()
  const about = useResult('About', {}).data
  return (
    <div className={styles.about}>
      <div className={styles.line}>
        <img src={logo} alt="" width={40} height={40} draggable={false} />
        <div>
          <strong>Slipway {about?.version}</strong>
          <p className="soft">{t('about.text')}</p>
        </div>
      </div>
      {about?.canCheckForUpdates && <UpdateCheck />}
    </div>
  )
}

function UpdateCheck() {
  const { t } = useTranslation()
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => host.call('CheckForUpdates', {}),
    networkMode: 'always',
  })
  const found = data && (data.newer ? t('about.newer', { version: data.latest }) : t('about.current'))
  return (
    <>
      <div className={styles.line}>
        <Button onClick={() => isPending || mutate()}>{t('about.check')}</Button>
        <p className={found ? undefined : 'soft small'} aria-live="polite">
          {found ?? t(isPending ? 'about.checking' : 'about.hint')}
        </p>
      </div>
      {data?.newer && (
        <Button
          look="primary"
          icon={ExternalLink}
          title={data.link}
          onClick={() => host.openLink(data.link).catch(showProblem)}
        >
          {t('about.page')}
        </Button>
      )}
      <Problem>{error ? explain(error) : ''}</Problem>
    </>
  )
}

export const aboutCommands = {
  about: { name: 'about.title', run: showAbout },
} satisfies Record<string, Command>
