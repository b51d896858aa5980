import { expectAccessible } from './axe'
import { expect, GARDEN, type Slipway, test } from './slipway'

/** Garden, where Dig is done, Sow is late, and Pond waits for #6 Order a liner on the board Yard. */
async function openDashboard(s: Slipway) {
  s.cli(['import', '-'], GARDEN)
  s.cli(['import', '-', '--board', 'Yard'], '- Order a liner\n')
  s.cli(['done', '2'])
  s.cli(['edit', '3', '--due', '2001-01-01', '--priority', 'high', '--label', 'seeds'])
  s.cli(['link', '6', 'blocks', '4'])
  await s.open()
  await s.press('h')
  await expect(s.button('Open 5')).toBeVisible()
}

const chart = (s: Slipway, name: string | RegExp) => s.page.getByRole('figure', { name })

async function expectFound(s: Slipway, matching: number, title: string) {
  await expect(s.page.getByText(new RegExp(`^${matching} of \\d+$`))).toBeVisible()
  await expect(s.row(title)).toBeVisible()
}

test('each figure opens the tasks behind it', async ({ slipway: s }) => {
  await openDashboard(s)
  const figures: [name: string | RegExp, matching: number, title: string][] = [
    ['Open 5', 5, 'Shed'],
    ['Done 1', 1, 'Dig'],
    ['Overdue 1', 1, 'Sow'],
    ['Blocked 1', 1, 'Pond'],
    ['Created 6', 6, 'Order a liner'],
    ['Median time to finish Under a minute', 1, 'Dig'],
    [/: 1 completed$/, 1, 'Dig'],
    ['To do: 5 of 6, 83%', 5, 'Order a liner'],
    ['High: 1 of 5, 20%', 1, 'Sow'],
    ['seeds: 1 of 5, 20%', 1, 'Sow'],
    ['No label: 4 of 5, 80%', 4, 'Pond'],
    ['Garden: 1 of 4 done, 25%', 4, 'Shed'],
  ]
  for (const [name, matching, title] of figures) {
    await s.button(name).click()
    await expectFound(s, matching, title)
    await s.press('h')
  }
})

test('a chart is one tab stop, with arrow keys and a tooltip', async ({ slipway: s, page }) => {
  await openDashboard(s)
  const tooltip = page.getByTestId('tooltip')
  await s.button(/^Median/).focus()
  await s.press('Tab')
  await expect(s.button(/: 1 completed$/)).toBeFocused()
  await expect(tooltip).toContainText('Created6Completed1')
  await s.press('Escape')
  await expect(tooltip).toBeHidden()
  await s.press('Home')
  await expect(
    chart(s, /by day/)
      .getByRole('button')
      .first(),
  ).toBeFocused()

  await s.press('End', 'ArrowLeft', 'Tab', 'ArrowDown', 'ArrowDown')
  await expect(s.button('Done: 1 of 6, 17%')).toBeFocused()
  await s.press('Shift+Tab', 'Enter')
  await expectFound(s, 6, 'Shed')
})

test('the tables hold the same figures, and open them too', async ({ slipway: s, page }) => {
  await openDashboard(s)
  await page.getByRole('radio', { name: '7 days' }).check()
  await page.getByRole('radio', { name: 'Tables' }).check()
  await expect(chart(s, /by day/).getByRole('rowheader')).toHaveCount(7)
  await expect(chart(s, 'Progress').getByRole('row')).toHaveText(['BoardDoneShare', 'Garden1/425%', 'Yard0/10%'])
  await s.button(/^Median/).focus()
  await s.press('Tab', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'Enter')
  await expectFound(s, 1, 'Dig')
})

test('archived work leaves the present, and stays in the period', async ({ slipway: s, page }) => {
  await openDashboard(s)
  s.cli(['done', '5'])
  await expect(s.button('Done 2')).toBeVisible()
  s.cli(['archive', '5'])
  await expect(s.button('Done 1')).toBeVisible()
  await s.button('Completed 2').click()
  await expectFound(s, 2, 'Shed')
  await expect(page.getByText('Archive included', { exact: true })).toBeVisible()
})

test('the board and the period survive a restart, and all boards stand in for one that is gone', async ({
  slipway: s,
  page,
}) => {
  await openDashboard(s)
  await s.button('Actions for Garden').press('Enter')
  await s.choose('Dashboard')
  await expect(s.button('Open 4')).toBeVisible()
  await expect(s.button('Blocked 1')).toBeVisible()
  const saved = page.waitForResponse((response) => response.request().postData()?.includes('\\"days\\":90') === true)
  await page.getByRole('radio', { name: '90 days' }).check()
  await saved

  await s.restart()
  await expect(s.button('Board: Garden')).toBeVisible()
  await expect(chart(s, /by week/)).toBeVisible()
  await s.button('Actions for Garden').press('Enter')
  await s.choose('Move to trash')
  await expect(s.button('Board: All boards')).toBeVisible()
  await expect(s.button('Open 1')).toBeVisible()
})

test('it says when there is nothing to count, and when it could not load', async ({ slipway: s, page }) => {
  await s.open()
  await page.route('**/GetDashboard', (route) => route.abort())
  await s.button('Dashboard').click()
  await expect(page.getByText('This could not be shown')).toBeVisible()
  await page.unroute('**/GetDashboard')
  await s.button('Try again').click()
  await expect(page.getByText('Nothing to count yet')).toBeVisible()
})

test('many long labels fold away, and fit a small window', async ({ slipway: s, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 })
  await s.open(Array.from({ length: 20 }, (_, n) => `- Seed ${n} #${'long'.repeat(6)}${n}`).join('\n'))
  await s.press('h')
  const bars = chart(s, 'By label').getByRole('toolbar').getByRole('button')
  await expect(bars).toHaveCount(6)
  await s.button('Show more (15)').click()
  await expect(bars).toHaveCount(21)
  expect(await page.locator('[aria-busy]').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)
})

test('the charts and the tables pass axe', async ({ slipway: s, page }) => {
  await openDashboard(s)
  await s.button(/: 1 completed$/).focus()
  for (const name of ['Charts', 'Tables']) {
    await page.getByRole('radio', { name }).check()
    await expectAccessible(page)
  }
})
