import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { keyLabel } from '@/lib/keyboard'
import { DialogBody, showDialog } from '@/ui/Dialog'
import { previewCommands } from '../import/previewCommands'
import { rowCommands, taskCommands } from '../task/taskCommands'
import { appCommands } from './appCommands'
import type { Command } from './commands'
import styles from './HelpSheet.module.css'

export function showHelp() {
  showDialog({ title: i18next.t('commands.help'), wide: true, content: () => <HelpSheet /> })
}

function HelpSheet() {
  const { t } = useTranslation()
  return (
    <DialogBody>
      <div className={styles.sheet}>
        <Group title={t('help.anywhere')} commands={appCommands} />
        <Group title={t('help.preview')} commands={previewCommands} />
        <Group title={t('help.task')} commands={taskCommands} />
        <Group title={t('help.moving')} commands={rowCommands} />
      </div>
    </DialogBody>
  )
}

function Group({ title, commands }: { title: string; commands: Record<string, Command<never>> }) {
  const { t } = useTranslation()
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {Object.values(commands).map(
          ({ name, keys }) =>
            keys?.[0] && (
              <div key={name}>
                <dt>{t(name)}</dt>
                <dd>
                  <kbd>{keyLabel(keys[0])}</kbd>
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  )
}
