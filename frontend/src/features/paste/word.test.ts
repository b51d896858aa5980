import { test } from 'vitest'
import { expectMarkdown } from './testing'

const marker = (written: string) =>
  `<![if !supportLists]><span lang=EN-US><span\nstyle='mso-list:Ignore'>${written}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;\n</span></span></span><![endif]>`
const item = (list: string, written: string, content: string, css = '') =>
  `<p class=MsoListParagraphCxSpMiddle style='${css}text-indent:-.25in;mso-list:\n${list} lfo1'>${marker(written)}${content}<o:p></o:p></p>\n`
const EMPTY = '<p class=MsoNormal><o:p>&nbsp;</o:p></p>'

test('title, numbered headings and outline levels', () =>
  expectMarkdown(
    `<html><head><style><!-- p.MsoNormal {margin:0in} --></style><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--></head>
    <body><!--StartFragment--><p class=MsoTitle>Library<o:p></o:p></p>${EMPTY}
    <h1 style='mso-list:l0 level1 lfo1'><a name="_Toc1">${marker('一、')}借阅</a></h1>
    <h2 style='mso-list:l0 level2 lfo1'>${marker('1.1')}<b>Renew a\nloan</b></h2>
    <p class=MsoNormal style='mso-outline-level:3'>Limits</p><!--EndFragment--></body></html>`,
    '# Library\n\n# 一、 借阅\n\n## 1.1 Renew a loan\n\n### Limits',
  ))

test('Symbol and Wingdings bullets nest by level, with no gap for a skipped one', () =>
  expectMarkdown(
    item('l0 level1', '·', 'Search') +
      item('l0 level2', 'o', 'By title') +
      item('l0 level4', '§', 'Fuzzy') +
      EMPTY +
      item('l0 level1', 'l', 'Borrow'),
    '- Search\n  - By title\n    - Fuzzy\n- Borrow',
  ))

test('numbers keep their start, and letters become numbers', () =>
  expectMarkdown(
    item('l0 level1', '3.', 'Pay') +
      item('l0 level2', 'a.', 'Card') +
      item('l0 level3', 'i.', 'Debit') +
      item('l0 level3', 'ii.', 'Credit') +
      item('l0 level2', 'b.', 'Cash') +
      item('l0 level1', '4.', 'Leave'),
    '3. Pay\n   1. Card\n      1. Debit\n      2. Credit\n   2. Cash\n4. Leave',
  ))

test('a separate list nests by its indent, and an unmarked paragraph stays in its item', () =>
  expectMarkdown(
    `${item('l0 level1', '1.', 'Pay')}<p class=MsoListParagraphCxSpMiddle>At the desk.</p>` +
      item('l1 level1', '·', 'Card', 'margin-left:1.0in;') +
      item('l0 level1', '2.', 'Leave'),
    '1. Pay\n\n   At the desk.\n   - Card\n2. Leave',
  ))

test('numbering that Markdown lacks stays in the text', () =>
  expectMarkdown(
    item('l0 level1', '一、', '借阅') + item('l0 level2', '1.1', '续借') + item('l0 level2', '☑', '预约'),
    '- 一、 借阅\n  - 1.1 续借\n  - [x] 预约',
  ))

test('a marker without its conditional comments', () =>
  expectMarkdown(
    `<p style="mso-list:l0 level1 lfo1"><span><span style="mso-list:Ignore">2.</span></span>Pay</p>`,
    '2. Pay',
  ))

test('a marker without its span', () =>
  expectMarkdown('<p class=MsoListBullet><![if !supportLists]><span>·</span><![endif]>Pay</p>', '- Pay'))

test('WPS', () =>
  expectMarkdown(
    `<p class=MsoNormal style="margin-left:21.0000pt;mso-list:l0 level1 lfo1;"><!--[if !supportLists]--><span><span style="mso-list:Ignore;">（1）</span></span><!--[endif]--><b><span style="mso-spacerun:'yes';font-weight:bold;"><font face="宋体">续借：</font></span></b><span><font face="宋体">每本两次</font></span><o:p></o:p></p>`,
    '1. **续借**：每本两次',
  ))

test('a contents line keeps the tab before its page number', () =>
  expectMarkdown(
    `<p class=MsoToc1><a href="#_Toc1">1.1 Renew<span style='mso-tab-count:1 dotted'>..... </span><span>3</span></a></p>
    <h1>Loans<a class=msocomanchor href="#_msocom_1">[AB1]</a></h1><p><b style='mso-bidi-font-weight:normal'>Bold</b></p>`,
    '1.1 Renew\t3\n\n# Loans\n\n**Bold**',
  ))

test('a list in a cell', () =>
  expectMarkdown(
    `<table class=MsoTableGrid><tr><td><p><b>Feature</b></p></td><td><p><b>Detail</b></p></td></tr>
    <tr><td><p>Pay</p>${EMPTY}</td><td>${item('l0 level1', '1.', 'Card')}${item('l0 level1', '2.', 'Cash')}</td></tr></table>`,
    '| Feature | Detail |\n| - | - |\n| Pay | 1. Card<br>2. Cash |',
  ))

test('Markdown whose bullets Word made into a list is not escaped', () =>
  expectMarkdown(
    `<p># Loans</p>${item('l0 level1', '-', '[ ] **Renew** with `a_b`')}<p>| A | B |</p><p>|---|---|</p>`,
    '# Loans\n\n- [ ] **Renew** with `a_b`\n\n| A | B |\n|---|---|',
  ))
