import { expectAccessible } from './axe'
import { expect, GARDEN, type Slipway, test } from './slipway'

const cell = (s: Slipway, title: string, key: string) => s.row(title).locator(`[data-cell=${key}]`)
const expectRows = (s: Slipway, titles: string[]) => expect(s.page.locator('[data-cell=title]')).toHaveText(titles)
const expectColumn = (s: Slipway, field: string, values: unknown[]) =>
  expect.poll(() => s.cli(['list']).map((task: Record<string, unknown>) => task[field])).toEqual(values)

test.beforeEach(async ({ slipway: s }) => {
  s.cli(['person', 'add', 'Ana'])
  await s.open(GARDEN)
  await s.show('Table')
})

test('typing edits a cell, completes a known value, and goes down with Enter', async ({ slipway: s, page }) => {
  const width = async () => (await page.getByRole('columnheader', { name: 'Due' }).boundingBox())?.width ?? 0
  const narrow = await width()
  await cell(s, 'Dig', 'estimate').focus()
  await page.keyboard.type('2\n4h\nsoon\n1d')
  await expect(s.toast).toContainText('#4: “soon” is not an estimate')
  await expectAccessible(page)
  await s.press('Shift+Tab')
  await page.keyboard.type('2087-07-10\n')
  await expectColumn(s, 'estimate', [0, 960, 240, 0, 480])
  await s.expectTask(5, { due: '2087-07-10', done: false })
  await expect.poll(width).toBeGreaterThan(narrow)

  await cell(s, 'Dig', 'assignee').focus()
  await page.keyboard.type('a\nan')
  await s.press('Delete', 'Enter', 'x', 'Escape')
  await expect(cell(s, 'Pond', 'assignee')).toBeFocused()
  await expectColumn(s, 'assignee', ['', 'Ana', 'an', '', ''])
  await s.press('ArrowUp', 'Delete')
  await expectColumn(s, 'assignee', ['', 'Ana', '', '', ''])
})

test('filling down, typing on a selection and pasting are one undo step each', async ({ slipway: s, page }) => {
  await cell(s, 'Dig', 'estimate').focus()
  await page.keyboard.type('2d\n')
  await s.press('ControlOrMeta+d')
  await expectColumn(s, 'estimate', [0, 960, 960, 0, 0])
  await s.press('Shift+ArrowDown', 'Shift+ArrowDown', 'ControlOrMeta+d')
  await expectColumn(s, 'estimate', [0, 960, 960, 960, 960])
  await page.keyboard.type('1h\n')
  await expectColumn(s, 'estimate', [0, 960, 60, 60, 60])
  await s.press('ControlOrMeta+z', 'ControlOrMeta+z', 'Escape')
  await expectColumn(s, 'estimate', [0, 960, 960, 0, 0])

  await cell(s, 'Pond', 'estimate').focus()
  await s.paste('1d\r\n2d\r\n3d\r\n')
  await expect(s.toast).toContainText('The clipboard has 3 rows, but there are 2 rows to fill.')
  await cell(s, 'Sow', 'estimate').focus()
  await s.paste('\twet\r\n3h\twet, dry\r\n')
  await expectColumn(s, 'estimate', [0, 960, 0, 180, 0])
  await expectColumn(s, 'labels', [[], [], ['wet'], ['dry', 'wet'], []])
  await s.press('ControlOrMeta+z')
  await expectColumn(s, 'estimate', [0, 960, 960, 0, 0])
})

test('when a row leaves a filter, the focus stays in its column', async ({ slipway: s, page }) => {
  await s.filter('estimate:none is:leaf')
  await expect(s.button('Dig')).toBeVisible()
  await cell(s, 'Dig', 'estimate').focus()
  await s.paste('1d')
  await expect(cell(s, 'Sow', 'estimate')).toBeFocused()
  await s.press('2')
  s.cli(['edit', '3', '--estimate', '1h'])
  await expect(cell(s, 'Pond', 'estimate')).toBeFocused()
  await page.keyboard.type('3d\n')
  await s.expectTask(4, { estimate: 1440, done: false })
})

test('Shift and an arrow start a new range outside the selection', async ({ slipway: s, page }) => {
  await s.button('Pond').press('Shift+ArrowDown')
  await s.button('Beds').press('Shift+ArrowDown')
  await expect(page.getByRole('row', { selected: true })).toHaveText([/Beds/, /Dig/])
})

test('Escape also clears a selection that a filter hides', async ({ slipway: s, page }) => {
  await s.filter('estimate:none')
  await cell(s, 'Pond', 'estimate').press('Shift+ArrowDown')
  await page.keyboard.type('2d\n')
  await expectRows(s, ['Beds', 'Dig', 'Sow'])
  await s.press('Escape')
  await s.button('Reset').click()
  await expectRows(s, ['Beds', 'Dig', 'Sow', 'Pond', 'Shed'])
  await expect(page.getByRole('row', { selected: true })).toHaveCount(0)
})

test('a parent’s total fills nothing down', async ({ slipway: s }) => {
  s.cli(['edit', '2', '--estimate', '1d', '--due', '2087-07-10'])
  await expect(cell(s, 'Beds', 'estimate')).toContainText('1d')
  for (const key of ['estimate', 'due']) {
    await cell(s, 'Dig', key).press('ControlOrMeta+d')
    await expect(s.toast).toContainText('Nothing was filled. The cell of #1 only sums up its subtasks.')
    await s.button('Dismiss').click()
  }
  await s.expectTask(2, { estimate: 480, due: '2087-07-10' })
})

test('an undo follows the focused row back to its group', async ({ slipway: s, page }) => {
  s.cli(['import', '-', '--board', 'Garden'], Array.from({ length: 80 }, (_, n) => `- [ ] Seed ${n}\n`).join(''))
  await expect(s.button('Seed 1')).toBeVisible()
  await s.button('Pond').press('d')
  await expect(s.button('Seed 79')).toBeInViewport()
  await expect(s.button('Pond')).toBeFocused()
  await page.waitForTimeout(1000) // The tick's own request to keep the row in view lapses.
  await s.press('ControlOrMeta+z')
  await expect(s.button('Shed')).toBeInViewport()
  await expect(s.button('Pond')).toBeFocused()
})

test('the selection bar fits a narrow window', async ({ slipway: s, page }) => {
  s.cli(['milestone', 'add', 'Beta', '--due', '2087-07-10'])
  await page.setViewportSize({ width: 1024, height: 700 })
  await s.button('Pond').press('x')
  await expect(s.button('Milestone', page.getByRole('group', { name: 'Selected tasks' }))).toBeVisible()
  await expect(s.button('Clear the selection')).toBeInViewport({ ratio: 1 })
})

test('rows are copied as cells that no spreadsheet computes', async ({ slipway: s, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  s.cli(['edit', '3', '--title', '=Sow', '--priority', 'high', '--due', '2087-07-10', '--estimate', '12h'])
  await s.button('=Sow').press('Shift+ArrowDown')
  await s.press('ControlOrMeta+c')
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("'=Sow\t#3\tTo do\t\tHigh\t\t2087-07-10\t1d 4h\t\t\nPond\t#4\tTo do\t\t\t\t\t\t\t")
})

test('the table is grouped by person, and a drop in a group assigns the task', async ({ slipway: s }) => {
  s.cli(['edit', '3', '--assignee', 'Ana'])
  await s.display('Group', 'By person')
  await expectRows(s, ['Sow', 'Beds', 'Dig', 'Pond', 'Shed'])
  await expect(s.row('Sow')).toContainText('Beds')
  await s.drag(s.button('Shed'), s.row('Sow'), 0.2, 0.8)
  await s.expectTask(5, { assignee: 'Ana', parent: null })
  await s.restart()
  await expectRows(s, ['Sow', 'Shed', 'Beds', 'Dig', 'Pond'])
})

test('a selection gets a new parent, and everything collapses at once', async ({ slipway: s }) => {
  await s.button('Pond').press('Shift+ArrowDown')
  await s.press('ControlOrMeta+g')
  await s.field('Title').fill('Building')
  await s.press('Enter')
  await expectRows(s, ['Beds', 'Dig', 'Sow', 'Building', 'Pond', 'Shed'])
  await expect(s.button('Building')).toBeFocused()
  await s.press('ArrowDown', 'Shift+Z')
  await expectRows(s, ['Beds', 'Building'])
  await expect(s.button('Building')).toBeFocused()
  await s.press('Shift+Z', 'ControlOrMeta+z')
  await expectRows(s, ['Beds', 'Dig', 'Sow', 'Pond', 'Shed'])
})
