import { describe, test } from 'vitest'
import { expectMarkdown } from './testing'

describe('Word for the web', () => {
  const item = (tag: string, level: number, start: number, content: string) =>
    `<div class="ListContainerWrapper"><${tag} role="list" start="${start}"><li data-aria-level="${level}" role="listitem"><p class="Paragraph"><span class="TextRun">${content}</span><span class="EOP">&nbsp;</span></p></li></${tag}></div>`

  test('headings and one list per item', () =>
    expectMarkdown(
      `<p class="Paragraph"><span data-ccp-parastyle="Title">Library</span><span class="EOP">&nbsp;</span></p>
      <div class="OutlineElement"><p class="Paragraph" role="heading" aria-level="2"><span>Loans</span></p></div>
      <div>${item('ol', 1, 1, 'Pay')}${item('ul', 2, 1, 'Card')}</div><div>${item('ol', 1, 2, 'Leave')}</div>`,
      '# Library\n\n## Loans\n\n1. Pay\n   - Card\n2. Leave',
    ))
})

describe('Google Docs', () => {
  const copy = (html: string) =>
    `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1a">${html}</b><br class="Apple-interchange-newline">`
  const run = (content: string, css = '') =>
    `<span style="font-size:11pt;font-weight:400;white-space:pre;white-space:pre-wrap;${css}">${content}</span>`
  const item = (level: number, content: string) =>
    `<li dir="ltr" aria-level="${level}"><p role="presentation">${run(content)}</p></li>`
  const task = (checked: boolean, content: string) =>
    `<li role="checkbox" aria-checked="${checked}" aria-level="1"><img src="data:image/png;base64,AAAA" alt="checked" aria-roledescription="checkbox"><p>${content}</p></li>`

  test('title, and bold by style', () =>
    expectMarkdown(
      copy(
        `<p>${run('Library', 'font-size:26pt')}</p><br><h2>${run('Loans')}</h2><p>${run('Re', 'font-weight:700')}${run('new: ', 'font-weight:700')}${run('twice')}</p>`,
      ),
      '# Library\n\n## Loans\n\n**Renew:** twice',
    ))

  test('a sublist beside its item', () =>
    expectMarkdown(
      copy(
        `<ol start="2">${item(1, 'Pay')}<ul>${item(2, 'Card')}<ul>${item(3, 'Debit')}</ul></ul>${item(1, 'Leave')}</ol>`,
      ),
      '2. Pay\n   - Card\n     - Debit\n3. Leave',
    ))

  test('a selection that starts in a sublist', () =>
    expectMarkdown(copy(`<ul><ul>${item(2, 'Card')}</ul>${item(1, 'Leave')}</ul>`), '- Card\n- Leave'))

  test('a checklist', () =>
    expectMarkdown(
      copy(`<ul>${task(true, run('Pay', 'text-decoration:line-through'))}${task(false, run('Leave'))}</ul>`),
      '- [x] Pay\n- [ ] Leave',
    ))
})

describe('Notion', () => {
  test('to-dos, toggles, callouts and cells', () =>
    expectMarkdown(
      `<ul>\n<li>[x]  Pay</li>\n<li>\n<p>Toggle</p>\n<p>Inside</p>\n</li>\n</ul>
      <p>&lt;aside&gt;\n💡 **注意：**先登录</p>\n<p>&lt;/aside&gt;</p>
      <table><thead><tr><th>A</th><th>B</th></tr></thead><tbody><tr><td>one\ntwo</td><td></td></tr></tbody></table><!-- notionvc: 1a -->`,
      '- [x] Pay\n- Toggle\n\n  Inside\n\n💡 **注意**：先登录\n\n| A | B |\n| - | - |\n| one<br>two | |',
    ))
})

describe('Feishu', () => {
  test('nested lists and tasks', () =>
    expectMarkdown(
      `<div data-lark-html-role="root"><h2 class="heading-2 ace-line">借阅</h2><div class="ace-line"><br></div>
      <ol start="1" class="list-number1"><li class="ace-line" data-list="number"><div>续借</div><ul class="list-bullet2"><li data-list="bullet"><div>两次</div></li></ul></li></ol>
      <ul class="list-done1"><li data-list="done"><div>预约</div></li><li data-list="check"><div>取消</div></li></ul></div>`,
      '## 借阅\n\n1. 续借\n   - 两次\n\n- [x] 预约\n- [ ] 取消',
    ))

  test('one line per item, with the level in the class', () =>
    expectMarkdown(
      `<div class="ace-line heading-h2">借阅</div><div class="ace-line"><ul class="list-bullet1"><li>续借</li></ul></div>
      <div class="ace-line"><ul class="list-done2"><li>两次</li></ul></div>`,
      '## 借阅\n\n- 续借\n  - [x] 两次',
    ))
})

describe('Confluence', () => {
  test('tasks on a page', () =>
    expectMarkdown(
      '<ul class="inline-task-list"><li class="checked" data-inline-task-id="1">Pay</li><li data-inline-task-id="2">Leave</li></ul>',
      '- [x] Pay\n- [ ] Leave',
    ))

  test('tasks in the editor', () =>
    expectMarkdown(
      '<div data-node-type="actionList"><div data-task-state="DONE">Pay</div><div data-node-type="actionList"><div data-task-state="TODO">Card</div></div></div>',
      '- [x] Pay\n  - [ ] Card',
    ))
})

describe('web pages', () => {
  test('Markdown rendered by GitHub', () =>
    expectMarkdown(
      `<div class="markdown-heading"><h2>Loans</h2><a class="anchor" href="https://example.com/r#loans"><svg><path/></svg></a></div>
      <ul><li class="task-list-item"><input type="checkbox" disabled checked> Pay</li><li><p><input type="checkbox" disabled> Leave</p></li></ul>
      <pre><code class="language-sh">make   all\n# done</code></pre>`,
      '## Loans\n\n- [x] Pay\n- [ ] Leave\n\n```sh\nmake   all\n# done\n```',
    ))

  test('permalinks, scripts, details and linked cards', () =>
    expectMarkdown(
      `<h2>Loans<a href="#loans">¶</a></h2><script>alert(1)</script><!-- note --><details><summary>More</summary>Hidden</details>
      <a href="https://example.com/"><h3>Card</h3><ul><li>Item</li></ul></a>`,
      '## Loans\n\nMore\n\nHidden\n\n### [Card](https://example.com/)\n\n- Item',
    ))

  test('LibreOffice', () =>
    expectMarkdown(
      '<h1 class="western">Loans</h1>\n<ol>\n\t<li><p>Pay</p>\n\t<ol type="a">\n\t\t<li><p>Card</p></li>\n\t</ol>\n\t</li>\n</ol>\n<p><br/>\n\n</p>',
      '# Loans\n\n1. Pay\n   1. Card',
    ))
})
