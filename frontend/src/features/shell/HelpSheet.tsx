import i18next from 'i18next'
import { CONFIRM_KEY, keyLabel } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { DialogText, showDialog } from '@/ui/Dialog'
import { cardCommands } from '../board/cardCommands'
import { calendarCommands } from '../calendar/calendarCommands'
import { ganttCommands } from '../gantt/ganttCommands'
import { createCommand, importCommands, previewCommands, reviewCommands } from '../import/previewCommands'
import { tableCommands } from '../table/tableCommands'
import { rowCommands } from '../task/rowCommands'
import { taskCommands } from '../task/taskCommands'
import { viewCommands } from '../views/viewCommands'
import { appCommands } from './appCommands'
import type { Command } from './commands'
import styles from './HelpSheet.module.css'

export function showHelp() {
  showDialog({ title: i18next.t('commands.help'), wide: true, content: () => <HelpSheet /> })
}

function HelpSheet() {
  const { t } = useTranslation()
  return (
    <DialogText>
      <div className={styles.sheet}>
        <Group
          title={t('help.anywhere')}
          commands={{ ...appCommands, confirm: { name: 'commands.confirm', keys: [CONFIRM_KEY] } }}
        />
        <Group title={t('help.view')} commands={viewCommands} />
        <Group title={t('help.task')} commands={taskCommands} />
        <Group title={t('help.moving')} commands={rowCommands} />
        <Group title={t('views.board')} commands={cardCommands} />
        <Group title={t('views.table')} commands={tableCommands} />
        <Group title={t('views.gantt')} commands={ganttCommands} />
        <Group title={t('help.calendar')} commands={calendarCommands} />
        <Group
          title={t('help.preview')}
          commands={{ ...previewCommands, ...reviewCommands, create: createCommand, leave: importCommands.leave }}
        />
      </div>
    </DialogText>
  )
}

function Group({ title, commands }: { title: string; commands: Record<string, Pick<Command, 'name' | 'keys'>> }) {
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
