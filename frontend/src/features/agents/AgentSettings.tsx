import { host } from '@/api/client'
import { useAnswer } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { showProblem, showToast } from '@/ui/toast'
import page from '../settings/SettingsPage.module.css'
import styles from './AgentSettings.module.css'

export function AgentSettings() {
  const { t } = useTranslation()
  const setup = useAnswer('GetAgentSetup', {}).data
  if (!setup) return null
  const copy = () =>
    host.copyText(setup.configuration).then(() => showToast({ message: t('agents.copied') }), showProblem)
  return (
    <div className={page.text}>
      <p className="soft">{t('agents.hint')}</p>
      <pre className={styles.configuration}>
        <code>{setup.configuration}</code>
      </pre>
      {!setup.found && <p>{t('agents.notFound')}</p>}
      <div>
        <Button onClick={copy}>{t('agents.copy')}</Button>
      </div>
    </div>
  )
}
