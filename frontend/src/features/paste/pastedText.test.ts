import { afterEach, expect, test, vi } from 'vitest'
import { pastedText } from './pastedText'

afterEach(() => vi.restoreAllMocks())

const MARKDOWN = '# Plan\r\n  - a_b \r\n'

test.each([
  ['no HTML', ''],
  [
    'VS Code',
    '<div style="font-family: Consolas, monospace;white-space: pre;"><div><span style="font-weight: bold;"># Plan</span></div><div>  - a_b</div></div>',
  ],
  ['JetBrains', '<div style="color:#080808"><pre style="font-family:monospace"><b># Plan</b><br>  - a_b</pre></div>'],
  ['Cocoa text', '<style>p.p1 {font: 12px Menlo}</style><p class="p1"><b># Plan</b></p><p class="p1">  - a_b</p>'],
  ['CodeMirror', '<div class="cm-line"><span role="heading"># Plan</span></div><div class="cm-line">  - a_b</div>'],
  [
    'a file on GitHub',
    '<table><tr><td>1</td><td class="blob-code"># Plan</td></tr><tr><td>2</td><td class="blob-code">  - a_b</td></tr></table>',
  ],
  ['a code block in a chat', '<div>markdown<button>Copy</button></div><pre><code># Plan\n  - a_b</code></pre>'],
  ['Markdown typed in Word', '<p class=MsoNormal><b># Plan</b></p><p class=MsoNormal>&nbsp; - a_b</p>'],
])('%s stays as it is', async (_, html) => {
  expect(await pastedText({ html, plain: MARKDOWN })).toBe(MARKDOWN)
})

test.each([
  ['bold in a terminal', '<span style="font-family:Menlo"><b>ok</b> done</span>', 'ok done'],
  ['a bare address', '<a href="https://a.example/">a.example</a>', 'a.example'],
  ['one cell', '<table><tr><td>Pay</td></tr></table>', 'Pay\n'],
  ['HTML with part of the text', '<h1>Plan</h1>', 'Plan\nand all that follows it'],
])('%s is plain', async (_, html, plain) => {
  expect(await pastedText({ html, plain })).toBe(plain)
})

test.each([
  ['a bold line', '<p><b>Plan</b></p><p>- a</p>', 'Plan\n- a', '**Plan**\n\n- a'],
  ['a link', '<a href="https://a.example/">Plan</a>', 'Plan', '[Plan](https://a.example/)'],
  ['a list in a monospace font', '<ul style="font-family:Courier"><li><code>a</code></li></ul>', 'a', '- `a`'],
  ['HTML with no plain text', '<p>Plan</p>', '', 'Plan'],
])('%s is converted', async (_, html, plain, markdown) => {
  expect(await pastedText({ html, plain })).toBe(markdown)
})

test('huge HTML is plain', async () => {
  expect(await pastedText({ html: '<h1>a</h1>'.repeat(2_000_001), plain: 'a' })).toBe('a')
})

test('a huge image does not count against the limit', async () => {
  const html = `<h1>a</h1><img src="data:image/png;base64,${'A'.repeat(21_000_000)}">`
  expect(await pastedText({ html, plain: 'a' })).toBe('# a')
})

test('endless nesting is plain', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  expect(await pastedText({ html: `${'<div>'.repeat(100_000)}<h1>a</h1>`, plain: 'a' })).toBe('a')
  expect(warn).toHaveBeenCalledOnce()
})
