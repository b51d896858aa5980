// Converting takes about a second a megabyte, and the window waits for it.
const MAX_HTML_LENGTH = 6_000_000
const EMBEDDED_IMAGE = /(<img\s[^<>]*?src=["']data:)[^"'<>]*/gi

/** What a paste should insert: Markdown for rich text, and otherwise the plain text as it is. */
export async function pastedText(clipboard: { html: string; plain: string }): Promise<string> {
  try {
    // Screenshots can outweigh the text many times over, and must not count against the limit.
    const html = clipboard.html.replace(EMBEDDED_IMAGE, '$1')
    if (!html.trim() || html.length > MAX_HTML_LENGTH) return clipboard.plain
    const { convert } = await import('./convert')
    return convert(html, clipboard.plain)
  } catch (error) {
    console.warn('Pasted as plain text, because the HTML could not be converted.', error)
    return clipboard.plain
  }
}
