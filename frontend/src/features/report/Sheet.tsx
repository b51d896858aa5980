import { useLayoutEffect, useRef } from 'react'
import { host } from '@/api/client'
import { styleNonce } from '@/lib/nonce'
import chartColours from '@/ui/chart.css?inline'
import { showProblem } from '@/ui/toast'

// The window itself must never navigate.
function openLink(event: Event) {
  const link = event.target instanceof Element && event.target.closest('a')
  if (!link) return
  event.preventDefault()
  host.openLink(link.getAttribute('href') ?? '').catch(showProblem)
}

/** Shows the HTML that Go wrote, and escaped, for a file. A shadow root keeps its styles apart from the window's. */
export function Sheet({ style, body }: { style: string; body: string }) {
  const holder = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const root = holder.current?.shadowRoot ?? holder.current?.attachShadow({ mode: 'open' })
    if (!root) return
    root.innerHTML = body
    root.prepend(
      Object.assign(document.createElement('style'), { nonce: styleNonce, textContent: style + chartColours }),
    )
    for (const type of ['click', 'auxclick']) root.addEventListener(type, openLink)
  }, [style, body])
  return <div ref={holder} />
}
