import i18next, { type ParseKeys } from 'i18next'
import { keyLabel } from '@/lib/keyboard'
import { useTranslation } from '@/locales'
import { DialogText, showDialog } from '@/ui/Dialog'
import type { Command } from '@/state/commands'
import styles from './HelpSheet.module.css'

export interface HelpGroup {
  title: ParseKeys
  commands: Record<string, Pick<Command, 'name' | 'keys'>>
}

export function showHelp(groups: HelpGroup[]) {
  showDialog({ title: i18next.t('commands.help'), wide: true, content: () => <HelpSheet groups={groups} /> })
}

function HelpSheet({ groups }: { groups: HelpGroup[] }) {
  return (
    <DialogText>
      <div className={styles.sheet}>
        {groups.map((group) => (
          <Group key={group.title} {...group} />
        ))}
      </div>
    </DialogText>
  )
}

function Group({ title, commands }: HelpGroup) {
  const { t } = useTranslation()
  return (
    <section>
      <h3>{t(title)}</h3>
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
