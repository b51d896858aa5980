import { useState } from 'react'
import { host } from '@/api/client'
import { useResult } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Segmented } from '@/ui/Segmented'
import page from '@/ui/settings.module.css'
import { showProblem, showToast } from '@/ui/toast'
import styles from './AgentSettings.module.css'

export function AgentSettings() {
  const { t } = useTranslation()
  const setup = useResult('GetAgentSetup', {}).data
  const [client, setClient] = useState<'configuration' | 'vscode' | 'codex'>('configuration')
  if (!setup) return null
  const copy = () => host.copyText(setup[client]).then(() => showToast({ message: t('agents.copied') }), showProblem)
  return (
    <div className={page.text}>
      <p className="soft">{t('agents.hint')}</p>
      <div>
        <Segmented
          label={t('agents.client')}
          value={client}
          onChange={setClient}
          options={[
            ['configuration', t('agents.mostClients')],
            ['vscode', 'VS Code'],
            ['codex', 'Codex'],
          ]}
        />
      </div>
      <pre className={styles.configuration}>
        <code>{setup[client]}</code>
      </pre>
      {!setup.found && <p>{t('agents.notFound')}</p>}
      <div>
        <Button onClick={copy}>{t('agents.copy')}</Button>
      </div>
    </div>
  )
}
