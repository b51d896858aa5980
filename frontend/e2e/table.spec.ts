import { expect, GARDEN, type Slipway, test } from './slipway'

const expectRows = (s: Slipway, titles: string[]) => expect(s.page.locator('[data-cell=title]')).toHaveText(titles)

test.beforeEach(async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.show('Table')
})

test('cells are reached and edited by keyboard', async ({ slipway: s, page }) => {
  await s.button('Dig').press('F2')
  await s.field('New title').fill('Dig deep')
  await s.press('Enter')
  await expect(s.button('Sow')).toBeFocused()
  await s.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter')
  await s.choose('High')
  await expect(s.button('Priority High')).toBeFocused()
  await s.press('ArrowRight', 'ArrowRight', 'Enter')
  await s.field('Due').fill('2087-07-10')
  await s.press('Enter')
  await expect(s.button('Due Jul 10, 2087', s.row('Sow'))).toBeFocused()
  await s.press('ArrowRight', 'Enter')
  await s.field('Estimate').fill('2h')
  await s.press('Enter')
  await s.button('Labels', s.row('Sow')).click()
  await page.getByRole('combobox').fill('seeds')
  await s.press('Enter', 'Escape')
  await s.row('Pond').getByRole('checkbox').click()

  await s.expectTask(2, { title: 'Dig deep' })
  await s.expectTask(3, { priority: 'high', due: '2087-07-10', estimate: 120, labels: ['seeds'] })
  await expectRows(s, ['Beds', 'Dig deep', 'Sow', 'Shed', 'Pond'])
})

test('rows are indented, outdented, reordered and collapsed', async ({ slipway: s }) => {
  await s.button('Shed').press('Alt+ArrowRight')
  await s.expectTask(5, { parent: 4 })
  await s.button('Dig').press('Alt+ArrowLeft')
  await expectRows(s, ['Beds', 'Sow', 'Dig', 'Pond', 'Shed'])
  await s.press('Alt+ArrowUp')
  await expectRows(s, ['Dig', 'Beds', 'Sow', 'Pond', 'Shed'])
  await s.press('ArrowDown', 'c')
  await expectRows(s, ['Dig', 'Beds', 'Pond', 'Shed'])
})

test('rows are dragged among subtasks and into another list', async ({ slipway: s }) => {
  await s.drag(s.button('Shed'), s.row('Sow'), 0.2, 0.2)
  await s.expectTask(5, { parent: 1 })
  await expectRows(s, ['Beds', 'Dig', 'Shed', 'Sow', 'Pond'])
  await s.drag(s.button('Dig'), s.row('Doing 0'), 0.2, 0.8)
  await s.expectTask(2, { parent: null, list: 'Doing' })
})

test('columns are sorted, resized and hidden, and stay so', async ({ slipway: s, page }) => {
  const header = (name: string) => page.getByRole('columnheader', { name })
  await s.button('Title').click()
  await s.button('Title').click()
  await expectRows(s, ['Shed', 'Pond', 'Beds', 'Sow', 'Dig'])
  const width = async () => (await header('Title').boundingBox())?.width ?? 0
  const halvedAndWidened = (await width()) / 2 + 20
  await s.carry(page.getByTestId('resize-title'), header('Title'))
  await page.mouse.up()
  await s.button('Title').press('ArrowRight')
  await s.display('Columns', 'Estimate')

  await s.restart()
  await expect(header('Title')).toHaveAttribute('aria-sort', 'descending')
  expect(await width()).toBeCloseTo(halvedAndWidened, -1)
  await expect(header('Estimate')).toHaveCount(0)
})

test('a selection is dated, labelled, prioritised, moved and trashed together', async ({ slipway: s, page }) => {
  await s.button('Sow').press('Shift+ArrowDown')
  const bar = page.getByRole('group', { name: 'Selected tasks' })
  await expect(bar).toContainText('2 selected')
  await s.button('Priority', bar).click()
  await s.choose('Low')
  await s.button('Due', bar).click()
  await s.field('Due').fill('2087-07-10')
  await s.press('Enter')
  await s.button('Labels', bar).click()
  await page.getByRole('combobox').fill('wet')
  await s.press('Enter', 'Escape')
  await s.button('List', bar).click()
  await s.choose('Doing')
  for (const number of [3, 4])
    await s.expectTask(number, { priority: 'low', due: '2087-07-10', labels: ['wet'], list: 'Doing' })

  await s.button('Move to trash', bar).click()
  await expectRows(s, ['Beds', 'Dig', 'Shed'])
  await s.press('ControlOrMeta+z')
  await expectRows(s, ['Beds', 'Dig', 'Sow', 'Shed', 'Pond'])
})

test('Escape gives up a rename', async ({ slipway: s }) => {
  await s.button('Dig').dblclick()
  await s.field('New title').fill('Dug')
  await s.expectTask(2, { title: 'Dug' })
  await s.press('Escape')
  await s.expectTask(2, { title: 'Dig' })
})

test('the title takes the room that a wide window leaves', async ({ page }) => {
  await page.setViewportSize({ width: 2560, height: 1440 })
  await expect(page.getByRole('columnheader', { name: 'Title' })).toHaveCSS('width', '900px')
})
