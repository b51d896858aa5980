import { readFile } from 'node:fs/promises'
import { expectAccessible } from './axe'
import { expect, GARDEN, test } from './slipway'

test.beforeEach(async ({ slipway: s }) => {
  s.cli(['import', '-'], `${GARDEN}\n## Goals\nSee [the plot](https://plot.example).\n`)
  s.cli(['milestone', 'add', 'Beta', '--due', '-7d'])
  s.cli(['edit', '1', '--milestone', 'Beta', '--assignee', 'Ana'])
  s.cli(['edit', '3', '--due', '-2d'])
  s.cli(['done', '2'])
  await s.open()
  await s.button('Pond').focus()
})

test('the report is read, copied, and saved as a page that fetches nothing', async ({
  slipway: s,
  page,
  context,
}, info) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await s.press('6')
  await expect(page.getByRole('heading', { name: /^Beta is \d+ working days late$/ })).toBeVisible()
  s.cli(['comment', '3', 'No seed yet.'])
  await expect(page.getByText('“No seed yet.”')).toBeVisible()
  await page.getByLabel('Add the PRD').check()
  await expect(page.getByRole('link', { name: 'the plot' })).toBeVisible()
  await expectAccessible(page)

  const copied = (type: string) =>
    page.evaluate(async (wanted) => (await (await navigator.clipboard.read())[0]?.getType(wanted))?.text(), type)
  await s.button('Copy').click()
  await s.choose(/rich text/)
  await expect.poll(() => copied('text/html')).toContain('<h2>Needs attention</h2>')
  await s.button('Copy').click()
  await s.choose('Copy as Markdown')
  await expect.poll(() => copied('text/plain')).toContain('- Sow · Ana · 2 days late')

  const download = page.waitForEvent('download')
  await s.button('Save as a web page').click()
  const path = info.outputPath((await download).suggestedFilename())
  await (await download).saveAs(path)
  const saved = await context.newPage()
  const requests: string[] = []
  saved.on('request', (request) => requests.push(request.url()))
  await saved.goto(`file://${path}`)
  await expect(saved.getByRole('heading', { name: 'By person' })).toBeVisible()
  expect(requests).toHaveLength(1)
})

test('paper gets the report alone, in light colours, from the chosen day', async ({ slipway: s, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await s.button('Report').click()
  const since = page.getByRole('button', { name: /^Since/ })
  const before = await page.getByText(/Status, /).innerText()
  await since.click()
  await s.button('30 days').click()
  await expect(page.getByText(/Status, /)).not.toHaveText(before)
  await page.context().grantPermissions(['clipboard-write'])
  await s.button('Copy').click()
  await s.choose('Copy as Markdown')
  await expect(s.toast).toBeVisible()
  await page.emulateMedia({ media: 'print' })
  expect(await s.toast.isVisible()).toBe(false)
  await expect(page.getByRole('navigation')).toBeHidden()
  await expect(since).toBeHidden()
  await expect(page.getByRole('article')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
})

test('the Gantt chart is exported as a picture, and the dashboard has the burn-up', async ({ slipway: s, page }) => {
  await s.press('3')
  async function exported(format: RegExp) {
    const download = page.waitForEvent('download')
    await s.button('Export as a picture').click()
    await s.choose(format)
    return readFile(await (await download).path())
  }
  const [svg, png] = [String(await exported(/SVG/)), await exported(/PNG/)]
  expect(svg).toContain('<title>Sow</title>')
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'PNG',
    2 * Number(/width="(\d+)"/.exec(svg)?.[1]),
  ])

  await s.press('h')
  await expect(
    page.getByRole('img', { name: /the scope has gone from 0 to 4, and the tasks done from 0 to 1/ }),
  ).toBeVisible()
})
