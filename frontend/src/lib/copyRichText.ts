/** Puts HTML on the clipboard, with a text for programs that take none. It must be called during a click or a key press. */
export function copyRichText(html: string, text: string) {
  function fill(event: ClipboardEvent) {
    event.preventDefault()
    event.stopImmediatePropagation()
    event.clipboardData?.setData('text/html', `<meta charset="utf-8">${html}`)
    event.clipboardData?.setData('text/plain', text)
  }
  window.addEventListener('copy', fill, { capture: true })
  const copied = document.execCommand('copy')
  window.removeEventListener('copy', fill, { capture: true })
  return copied
}
