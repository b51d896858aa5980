import { Check, Square, SquareCheck } from 'lucide-react'
import { useState } from 'react'
import { useWorkspace } from '@/api/queries'
import type { Term } from '@/api/types'
import { ranked } from '@/lib/rank'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { Dot } from '@/ui/Chip'
import { Picker } from '@/ui/Picker'
import { Segmented } from '@/ui/Segmented'
import { TextField } from '@/ui/TextField'
import { useView } from '@/state/currentView'
import { type Choice, choicesFor, fieldsOf, isAboutDays } from './choices'
import styles from './FilterBar.module.css'
import { formatTypedValue } from './format'
import { RangeEditor, rangesIn } from './RangeEditor'

export interface TermProps {
  term: Term
  onChange: (term: Term) => void
  close: () => void
}

/** Each change applies at once, so that the view shows its effect. */
export function TermEditor(props: TermProps) {
  const { t } = useTranslation()
  const { term, onChange } = props
  const fields = fieldsOf(term, useWorkspace())
  if (fields[0] && fields.every(({ kind }) => kind === 'number')) {
    const unset = term.values.includes('none')
    const toggle = () =>
      onChange({ ...term, values: unset ? term.values.filter((value) => value !== 'none') : [...term.values, 'none'] })
    return (
      <>
        <RangeEditor {...props} field={fields[0]} />
        <Button
          look="quiet"
          className={styles.unset}
          icon={unset ? SquareCheck : Square}
          aria-pressed={unset}
          onClick={toggle}
        >
          {t('fields.notSet')}
        </Button>
        <Sense {...props} />
      </>
    )
  }
  return (
    <div className={styles.editor}>
      <div className={styles.choices}>
        {term.key === 'word' ? <Words {...props} /> : <Choices {...props} />}
        <Sense {...props} />
      </div>
      {isAboutDays(term) && <RangeEditor key={rangesIn(term).join()} {...props} />}
    </div>
  )
}

/** A field for each of the words. One that is emptied leaves the term, and stays in the editor. */
function Words({ term, onChange, close }: TermProps) {
  const { t } = useTranslation()
  const [words, setWords] = useState(term.values.length > 0 ? term.values : [''])
  function type(typed: string[]) {
    setWords(typed)
    onChange({ ...term, values: typed.filter(Boolean) })
  }
  return words.map((word, index) => (
    <TextField
      // biome-ignore lint/suspicious/noArrayIndexKey: the fields never move
      key={index}
      className={styles.word}
      label={t('filter.keys.word')}
      value={word}
      onChange={(text) => type(words.with(index, text))}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return
        event.preventDefault() // The key would go on to press the chip, which has the focus by then.
        close()
      }}
    />
  ))
}

function Choices({ term, onChange }: TermProps) {
  const { t } = useTranslation()
  const [search, setSearch] = useState('')
  const workspace = useWorkspace()
  const { boards, lists, milestones } = useView()
  const offered = choicesFor(term, { ...workspace, boards, lists, milestones })
  // What was typed stays on offer, once it is unticked too.
  const [typed] = useState(() =>
    term.values.flatMap((value): Choice[] => {
      const name = formatTypedValue(term, value)
      return name && !offered.some(({ values }) => values.includes(value)) ? [{ name, values: [value] }] : []
    }),
  )
  const everywhere = choicesFor(term, workspace)
  const items = ranked([...typed, ...offered], search).map(({ name, color, values }) => {
    const namesakes =
      everywhere.find((choice) => choice.values.some((value) => values.includes(value)))?.values ?? values
    const chosen = namesakes.some((value) => term.values.includes(value))
    const others = term.values.filter((value) => !namesakes.includes(value) && isStillThere(value))
    return {
      id: values.join(),
      pick: () => onChange({ ...term, values: chosen ? others : [...others, ...values] }),
      content: (
        <>
          {color && <Dot color={color} />}
          <span className="clip">{name}</span>
          {chosen && <Check className="end" size={14} role="img" aria-label={t('filter.chosen')} />}
        </>
      ),
    }
  })
  function isStillThere(value: string) {
    return formatTypedValue(term, value) !== undefined || everywhere.some(({ values }) => values.includes(value))
  }
  return (
    <Picker
      label={t('filter.find')}
      search={search}
      onSearch={setSearch}
      items={items}
      nothing={t('filter.noChoice')}
    />
  )
}

/** Whether a task must have any of the values, all of them or none. Only labels come several to a task. */
function Sense({ term, onChange }: TermProps) {
  const { t } = useTranslation()
  const senses = term.key === 'label' ? (['any', 'all', 'noneOf'] as const) : (['is', 'isNot'] as const)
  const [usual, negated] = [senses[0], senses.at(-1)]
  return (
    <div className={styles.sense}>
      <Segmented
        label={t('filter.sense')}
        value={term.not ? negated : term.all ? 'all' : usual}
        onChange={(sense) => onChange({ ...term, not: sense === negated, all: sense === 'all' })}
        options={senses.map((sense) => [sense, t(`filter.senses.${sense}`)] as const)}
      />
    </div>
  )
}
