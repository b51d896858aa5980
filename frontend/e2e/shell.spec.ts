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

test('a task keeps the focus when it is drawn anew', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.button('Pond').focus()
  s.cli(['edit', '4', '--list', 'Doing'])
  await s.expectCards('Doing', ['Pond'])
  await expect(s.button('Pond')).toBeFocused()

  await s.search('lanes priority')
  await expect(page.getByRole('list', { name: 'Lanes' })).toBeVisible()
  await expect(s.button('Pond')).toBeFocused()

  await s.search('table')
  await expect(s.row('Pond')).toBeVisible()
  await expect(s.button('Pond')).toBeFocused()
})

test('a command of the palette runs as it closes, with no timer for the next key to outrun', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  await s.button('Pond').focus()
  await page.clock.install()
  await s.press('ControlOrMeta+k')
  await expect(page.getByRole('option', { name: /^Set labels/ })).toBeVisible()
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.getByRole('option', { name: /^Set labels/ }).click()
  await expect(page.getByRole('dialog', { name: 'Labels' })).toBeAttached()
})

test('keys that come before the next frame go where they are meant', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.button('Pond').focus()
  await s.press('m')
  await page.getByRole('menuitem', { name: 'Set labels…' }).focus()
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0
  })
  await s.press('Enter', 'd', 'u', 'g', 'Enter')
  await s.expectTask(4, { labels: ['dug'], done: false })
  await s.press('Escape', 'y', 'd')
  await expect(page.getByRole('menu')).toBeAttached()
  await s.press('Escape', 'w', ...'2027-03-15', 'Enter')
  await s.expectTask(4, { due: '2027-03-15', done: false })
})

test('a shortcut closes a menu, and acts on what it covered', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.button('Pond').focus()
  await s.press('y')
  await s.search('priority low')
  await s.expectTask(4, { priority: 'low', done: false })
})

test('a task that is out of sight is still where the keyboard goes on from', async ({ slipway: s, page }) => {
  await s.open(Array.from({ length: 200 }, (_, n) => `- [ ] Seed ${n + 1}`).join('\n'))
  s.cli(['edit', '150', '--list', 'Doing'])
  await s.expectCards('Doing', ['Seed 150'])
  await s.button('Seed 150').focus()
  await s.button('Seed 150').click({ modifiers: ['ControlOrMeta'] })
  await page.route('**/GetTable', (route) => setTimeout(() => route.continue(), 1000))
  await s.press('2')
  await expect(s.row('Seed 150').locator(':focus')).toBeInViewport()

  await expect(async () => {
    await page.getByRole('treegrid').evaluate((grid) => grid.scrollTo(0, 0))
    await expect(s.button('Seed 150')).toBeHidden({ timeout: 500 })
  }).toPass()
  await s.press('ArrowDown')
  await expect(s.button('Seed 150')).toBeFocused()
})

test('keys keep their order and their editors while a write is slow', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route('**/EditTasks', (route) => released.then(() => route.continue()))
  await s.button('Pond').focus()
  await s.press('w', ...'friday', 'Enter', 'Escape', 'ControlOrMeta+z', 'ArrowDown')
  await expect(s.button('Shed')).toBeFocused()
  await s.press('d')
  await s.button('Beds').focus()
  await s.press('g')
  release()
  await s.expectTask(5, { done: true })
  await s.expectTask(4, { due: '' })
  await expect(page.getByRole('dialog', { name: 'Labels' })).toBeVisible()
})

test('Enter in the palette waits for a search that a change to the file starts again', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await page.route('**/SearchTasks', () => {}, { times: 1 }) // The first is never answered.
  await s.press('ControlOrMeta+k')
  await Promise.all([page.waitForRequest('**/SearchTasks'), page.getByRole('combobox').fill('#4')])
  await s.press('Enter')
  s.cli(['edit', '5', '--title', 'Hut'])
  await expect(s.panel).toContainText('#4')
})
