import type { ReactNode } from 'react'
import { useNameRoles, useStorage } from '@/api/queries'
import { useTranslation } from '@/locales'
import { Bar } from '@/ui/Page'
import { Segmented } from '@/ui/Segmented'
import styles from '@/ui/settings.module.css'
import { changePreferences, LANGUAGES, THEMES, usePreferences } from '@/state/preferences'
import { About } from '@/features/about/About'
import { AgentSettings } from '@/features/agents/AgentSettings'
import { BackupSettings, FileSettings } from '@/features/data/DataSettings'
import { ReminderSettings } from '@/features/reminders/ReminderSettings'
import { Labels } from '@/features/settings/Labels'
import { NameRoles } from '@/features/settings/NameRoles'
import { People } from '@/features/settings/People'
import { WeekSettings } from '@/features/settings/WeekSettings'

// So that Page Down scrolls it, and Tab starts in it.
const takeFocus = (page: HTMLElement | null) => page?.focus()

export function SettingsPage() {
  const { t } = useTranslation()
  const { theme, language } = usePreferences()
  const storage = useStorage()
  const nameRoles = useNameRoles()
  return (
    <>
      <Bar>
        <h1>{t('settings.title')}</h1>
      </Bar>
      <div ref={takeFocus} className={styles.page} tabIndex={-1}>
        <Section title={t('settings.appearance')}>
          <div className={styles.row}>
            {t('settings.theme')}
            <Segmented
              label={t('settings.theme')}
              value={theme}
              onChange={(chosen) => changePreferences({ theme: chosen })}
              options={THEMES.map((option) => [option, t(`settings.${option}`)] as const)}
            />
          </div>
          <div className={styles.row}>
            {t('settings.language')}
            <Segmented
              label={t('settings.language')}
              value={language}
              onChange={(chosen) => changePreferences({ language: chosen })}
              options={[['system', t('settings.system')], ...LANGUAGES]}
            />
          </div>
        </Section>
        <Section title={t('reminders.title')}>
          <ReminderSettings />
        </Section>
        <Section id="data-settings" title={t('settings.data')}>
          {storage && <FileSettings storage={storage} />}
        </Section>
        <Section title={t('data.backups')}>{storage && <BackupSettings storage={storage} />}</Section>
        <Section title={t('week.title')}>
          <WeekSettings />
        </Section>
        <Section id="people" title={t('people.title')}>
          <People />
        </Section>
        <Section title={t('task.labels')}>
          <Labels />
        </Section>
        {nameRoles.length > 0 && (
          <Section title={t('nameRoles.title')}>
            <NameRoles choices={nameRoles} />
          </Section>
        )}
        <Section title={t('agents.title')}>
          <AgentSettings />
        </Section>
        <Section title={t('about.title')}>
          <About />
        </Section>
      </div>
    </>
  )
}

function Section({ id, title, children }: { id?: string; title: string; children: ReactNode }) {
  return (
    <section id={id}>
      <h2>{title}</h2>
      <div className={styles.box}>{children}</div>
    </section>
  )
}
