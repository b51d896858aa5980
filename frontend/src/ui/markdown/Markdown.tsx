import { lazy, type MouseEvent, Suspense } from 'react'
import styles from './Markdown.module.css'
import type { RenderedProps } from './Rendered'

const Rendered = lazy(() => import('./Rendered'))

// Longer text would freeze the window while it renders, so it is shown as written.
const LONGEST_RENDERED = 60_000

/** Shows a user's Markdown. HTML in it stays text, and nothing is fetched. */
export function Markdown({ onEdit, ...props }: RenderedProps & { onEdit?: () => void }) {
  const asWritten = <p className={styles.asWritten}>{props.text}</p>
  // A shortcut for the pointer, beside the owner's own button. Links, boxes and selecting text keep their meaning.
  function onClick({ target }: MouseEvent) {
    if (target instanceof Element && !target.closest('a, button, input') && getSelection()?.isCollapsed) onEdit?.()
  }
  return (
    <div className={styles.markdown} {...(onEdit && { onClick })}>
      {props.text.length > LONGEST_RENDERED ? (
        asWritten
      ) : (
        <Suspense fallback={asWritten}>
          <Rendered {...props} />
        </Suspense>
      )}
    </div>
  )
}
