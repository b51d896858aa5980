import { describe, test } from 'vitest'
import { expectMarkdown } from './testing'

const expectLine = (html: string, markdown: string) => expectMarkdown(`<h1>T</h1><p>${html}</p>`, `# T\n\n${markdown}`)

describe('inline formatting', () => {
  test.each([
    ['<b>名称：</b>内容', '**名称**：内容'],
    ['<b>名称</b>：内容', '**名称**：内容'],
    ['这是<b>“重点”</b>内容', '这是 **“重点”** 内容'],
    ['中<b><i>文</i></b>字', '中***文***字'],
    ['中<b><i>文：</i></b>字', '中***文：*** 字'],
    ['<b>Name: </b>text', '**Name:** text'],
    ['a<b> </b>b', 'a b'],
    ['<b>one<br>two</b>', '**one**\n**two**'],
    ['<b>Use <code>x</code> <a href="https://a.example/">here</a></b>', '**Use `x` [here](https://a.example/)**'],
    ['<u>under</u> <s>gone</s>', 'under ~~gone~~'],
    ['<a href="https://a.example/?a=1&amp;b_c=2">link</a>', '[link](https://a.example/?a=1&b_c=2)'],
    ['see<a href="https://a.example/"> this </a>now', 'see[ this ](https://a.example/)now'],
    ['<a href="javascript:void(0)">text</a>', 'text'],
    ['<img src="https://a.example/x.png" alt="Flow">', '![Flow](https://a.example/x.png)'],
    ['<img src="data:image/png;base64,AAAA" alt="Flow"><img src="file:///clip.png">', 'Flow'],
  ])('%s', expectLine)
})

describe('escapes', () => {
  test.each(['[P] R&D user_id #tag C# 2 * 3, 3~5 days, a < b', '1. Typed', '- [ ] Typed', '#tag', 'Required*'])(
    'none in %s',
    (line) => expectLine(line, line),
  )

  test.each([
    ['List&lt;T&gt; &amp;amp;', 'List\\<T> \\&amp;'],
    ['2*3*4', '2\\*3\\*4'],
    ['3~5天，6~8天', '3\\~5天，6~8天'],
    ['# of users', '\\# of users'],
    ['[a]: b', '\\[a]: b'],
    ['[a](b)', '[a]\\(b)'],
    ['a<br>---', 'a\n\\---'],
    ['~~~', '\\~\\~~'],
    ['&nbsp;&nbsp;&nbsp;&nbsp;　indented', 'indented'],
  ])('%s', expectLine)
})

describe('blocks', () => {
  test('a heading is one line', () => expectMarkdown('<h1>One<br>two</h1><h2>&nbsp;</h2>', '# One two'))

  test('items without a list', () => expectMarkdown('<li>a</li><li></li><li>b</li>', '- a\n- b'))

  test('a sublist in an item of its own', () =>
    expectMarkdown('<ul><li>a</li><li><ul><li>b</li></ul></li><li>c</li></ul>', '- a\n  - b\n- c'))

  test('bold around blocks', () => expectMarkdown('<b><p>Plan</p><ul><li>a</li></ul></b>', '**Plan**\n\n- **a**'))

  test('a number at the start of an item', () => expectMarkdown('<ul><li>1. a</li></ul>', '- 1\\. a'))
})

describe('tables', () => {
  test('merged cells, a caption and a title row', () =>
    expectMarkdown(
      `<table><caption>Scope</caption><tr><td colspan=3>Q1</td></tr><tr><td>模块</td><td>功能</td><td>优先级</td></tr>
      <tr><td rowspan=2>借阅</td><td>续借</td><td>P0</td></tr><tr><td colspan=2>a|b</td></tr></table>`,
      'Scope\n\nQ1\n\n| 模块 | 功能 | 优先级 |\n| - | - | - |\n| 借阅 | 续借 | P0 |\n| | a\\|b | |',
    ))

  test('blocks and a table in a cell', () =>
    expectMarkdown(
      `<table><tr><td>A</td><td>B</td></tr><tr><td>x<p>y</p><ul><li>z</li></ul><pre>a\nb</pre></td>
      <td><table><tr><td>1</td><td>2</td></tr></table></td></tr></table>`,
      '| A | B |\n| - | - |\n| x<br>y<br>• z<br>`a`<br>`b` | 1<br>2 |',
    ))

  test('a spreadsheet range', () =>
    expectMarkdown(
      '<google-sheets-html-origin><style>td{}</style><table><colgroup><col></colgroup><tr><td>Task</td><td align=right>Days</td></tr><tr><td></td><td></td></tr><tr><td>Pay</td><td>2</td></tr></table>',
      '| Task | Days |\n| - | - |\n| Pay | 2 |',
    ))

  test('a frame around content is no table', () =>
    expectMarkdown('<table><tr><td><h2>Note</h2><ul><li>a</li></ul></td></tr></table>', '## Note\n\n- a'))
})
