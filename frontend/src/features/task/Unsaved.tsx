import i18next from 'i18next'
import { useEffect, useRef } from 'react'
import { explain } from '@/api/error'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { DialogButtons, DialogText, showDialog } from '@/ui/Dialog'
import { dismissToast, showProblem } from '@/ui/toast'
import { discardDraft, finishDraft, unsavedText } from '@/state/textDrafts'
import { announce } from '@/features/undo/mutate'
import { saveText, type TaskText } from './saveText'
import styles from './Unsaved.module.css'

interface UnsavedProps {
  draftKey: string
  of: TaskText
  error: unknown
  mine: string
  /** The other edit, in a conflict. */
  theirs?: string
  close: () => void
}

// The dialog takes the focus from the field, which then reports the same failure again.
const shown = new Set<string>()

/** Shows typed text that could not be saved, beside the edit that it clashes with, if there is one. */
export function showUnsaved(key: string, of: TaskText, error: unknown, theirs?: string) {
  const mine = unsavedText(key)?.text
  if (mine === undefined || shown.has(key)) return
  dismissToast()
  showDialog({
    title: i18next.t(theirs === undefined ? 'unsaved.title' : 'unsaved.conflict'),
    wide: theirs !== undefined,
    content: (close) => <Unsaved draftKey={key} of={of} error={error} mine={mine} theirs={theirs} close={close} />,
  })
}

function Unsaved({ draftKey, of, error, mine, theirs, close }: UnsavedProps) {
  const { t } = useTranslation()
  useEffect(() => {
    shown.add(draftKey)
    return () => void shown.delete(draftKey)
  }, [draftKey])
  const settling = useRef(false)
  const closing = (run: () => unknown) => () => {
    close()
    run()
  }

  /** Stores texts in turn, each as a step, so that undo brings back the version that was not chosen. */
  async function settle(other: string, ...texts: string[]) {
    if (settling.current) return
    settling.current = true
    let seen = other
    try {
      for (const text of texts) {
        announce((await saveText(of, text, seen)).step)
        seen = text
      }
      discardDraft(draftKey)
    } catch (refusal) {
      showProblem(refusal)
    }
    // Any sooner, and keys typed in the field would join the draft and be discarded with it.
    close()
  }

  const between = of.field === 'title' ? ' / ' : '\n\n'
  return (
    <>
      <DialogText>
        <p>{explain(error)}</p>
        <div className={styles.versions}>
          <Version name={t('unsaved.mine')} text={mine} />
          {theirs !== undefined && <Version name={t('unsaved.theirs')} text={theirs} />}
        </div>
        {theirs !== undefined && <p className="soft">{t('unsaved.hint')}</p>}
      </DialogText>
      {theirs === undefined ? (
        <DialogButtons>
          <Button look="danger" onClick={closing(() => discardDraft(draftKey))}>
            {t('unsaved.discard')}
          </Button>
          <Button look="primary" onClick={closing(() => finishDraft(draftKey))}>
            {t('unsaved.retry')}
          </Button>
        </DialogButtons>
      ) : (
        <DialogButtons>
          <Button onClick={() => settle(theirs, mine)}>{t('unsaved.keepMine')}</Button>
          <Button onClick={() => settle(theirs, mine, theirs)}>{t('unsaved.keepTheirs')}</Button>
          <Button look="primary" onClick={() => settle(theirs, theirs + between + mine)}>
            {t('unsaved.keepBoth')}
          </Button>
        </DialogButtons>
      )}
    </>
  )
}

function Version({ name, text }: { name: string; text: string }) {
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <p>{text}</p>
    </section>
  )
}
