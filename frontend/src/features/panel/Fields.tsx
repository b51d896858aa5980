import { Plus } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useWorkspace } from '@/api/queries'
import type { Card } from '@/api/types'
import { useToday } from '@/lib/days'
import { useTranslation } from '@/locales'
import { IconButton } from '@/ui/Button'
import { Menu } from '@/ui/Menu'
import styles from './Fields.module.css'
import { type Property, propertiesOf } from './properties'

/** The fields that are set, and a menu of the others. */
export function Fields({ card }: { card: Card }) {
  const { t } = useTranslation()
  const row = useRef<HTMLDivElement>(null)
  // The field that was last edited stays while it is empty, as its editor and the focus hang on it.
  const [edited, setEdited] = useState('')
  const all = Object.entries(propertiesOf(card, useWorkspace(), useToday()))
  const isShown = ([key, { value }]: [string, Property]) => Boolean(value) || key === edited
  const others = all.filter((entry) => !isShown(entry))

  function edit(key: string, property: Property) {
    flushSync(() => setEdited(key))
    const button = row.current?.querySelector<HTMLElement>(`[data-field="${key}"]`)
    if (button) property.edit(card, button, [card.number])
  }

  return (
    <div ref={row} className={styles.fields}>
      {all.filter(isShown).map(([key, property]) => {
        const { name, value, named, from } = property
        return (
          <button
            key={key}
            type="button"
            className={styles.field}
            data-field={key}
            data-derived={Boolean(from) || !value}
            title={from && value ? t(`task.${from}`, { name }) : name}
            aria-haspopup="dialog"
            onClick={() => edit(key, property)}
          >
            <span className={named || !value ? 'soft clip' : 'unseen'}>{name} </span>
            {value}
          </button>
        )
      })}
      {others.length > 0 && (
        <Menu
          entries={() =>
            others.map(([key, property]) => ({
              label: property.name,
              icon: property.icon,
              run: () => edit(key, property),
            }))
          }
          trigger={<IconButton className={styles.add} icon={Plus} label={t('task.addField')} />}
        />
      )}
    </div>
  )
}
