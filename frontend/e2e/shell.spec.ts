import { AxeBuilder } from '@axe-core/playwright'
import { expect, GARDEN, LARGE_PLAN, test } from './slipway'

test('the theme and the language are kept in the file', async ({ slipway: s, page }) => {
  await s.open()
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await s.button('Settings').click()
  await page.getByRole('radio', { name: 'Light' }).check()
  await page.getByRole('radio', { name: '简体中文' }).check()
  await expect(page.getByText('已保存', { exact: true })).toBeVisible()

  await s.restart()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await s.button('试试示例 PRD').click()
  await s.button('创建 20 个任务').click()
  await s.expectCards('已完成', ['登录'])
  await expect(s.toast).toContainText('已将 20 个任务导入“邻里工具库”')
})

for (const timezoneId of ['America/Los_Angeles', 'Pacific/Auckland']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId })

    test('a due date is a day, and today moves on at midnight', async ({ slipway: s, page }) => {
      await page.clock.install({ time: await page.evaluate(() => new Date(2031, 6, 8, 23, 59).getTime()) })
      await s.open('- Sow due: 2031-07-10\n')
      await expect(s.card('Sow')).toContainText('Jul 10')
      await page.clock.fastForward('02:00')
      await expect(s.card('Sow')).toContainText('Tomorrow')
      await page.clock.fastForward('48:00:00')
      await expect(s.card('Sow')).toContainText('1 day late')
    })
  })
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every screen passes axe in the ${colorScheme} theme`, async ({ slipway: s, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    async function check() {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze()
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      ).toEqual([])
    }
    await s.open()
    await check()
    await s.button('Try a sample PRD').click()
    await s.button('Borrow and return').click()
    await check()
    await s.button('Create 20 tasks').click()
    await s.button('Borrow and return').click()
    await expect(s.panel.getByRole('table')).toBeVisible()
    await check()

    await s.button('Close the task').click()
    s.cli(['schedule'])
    s.cli(['field', 'add', 'Stage', '--select', 'Design'])
    s.cli(['field', 'add', 'Points', '--number'])
    s.cli(['edit', '4', '--field', 'Stage=Design', '--field', 'Points=3'])
    s.cli(['view', 'save', 'Open', 'is:open'])
    await s.filter('due:2020-01-01.. is:opne')
    await s.button(/^Due: /).click()
    await check()
    await s.press('Escape')
    for (const view of ['Table', 'Gantt', 'Calendar'] as const) {
      await s.show(view)
      await expect(s.button('Say when it is free')).toBeVisible()
      await check()
    }

    for (const place of ['agenda', 'tool library', 'custom fields']) {
      await s.search(place)
      await check()
    }
    await s.button('Search').click()
    await check()
    await s.press('Escape')
    await s.button('Back to the board').click()

    s.cli(['archive', '1'])
    s.cli(['trash', '5'])
    for (const name of ['Archive 1', 'Trash', 'Settings', 'Shortcuts']) {
      await s.button(name).click()
      await check()
    }
  })
}

test('the help sheet lists the shortcuts', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.press('Shift+?')
  await expect(page.getByRole('dialog').getByRole('term').first()).toHaveText('Search')
})

test('every view of 10,000 tasks and 2,000 relations has under 3,000 elements', async ({ slipway: s, page }) => {
  await s.open(LARGE_PLAN)
  s.cli(['schedule', '--parallel', '100'])
  for (const view of ['Board', 'Table', 'Gantt', 'Calendar'] as const) {
    await s.show(view)
    await page.locator('[data-task-row]').nth(8).hover()
    await page.mouse.wheel(0, 30_000)
    await expect.poll(() => page.locator('[data-task-row]').count()).toBeGreaterThan(8)
    expect(await page.locator('*').count()).toBeLessThan(3000)
  }
})
