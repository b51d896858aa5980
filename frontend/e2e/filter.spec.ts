import { expectAccessible } from './axe'
import { expect, GARDEN, openWithFields, test } from './slipway'

test('a filter applies as it is typed, in every view, and keeps the ancestors of a match', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  await expect(s.card('Pond')).toBeVisible()
  await s.press('/', 's', 'o', 'w')
  await s.expectCards('To do', ['Beds'])
  await expect(s.card('Beds')).toContainText('1 subtask matches')
  await expect(page.getByText('1 of 5')).toBeVisible()
  await s.press('Enter')
  await expect(s.chips).toHaveText(['“sow”'])
  for (const view of ['Table', 'Gantt'] as const) {
    await s.show(view)
    await expect(page.locator('[data-task-row]')).toHaveText([/Beds/, /Sow/])
    await expect(s.row('Beds')).toHaveAttribute('data-context', 'true')
  }
  await s.show('Calendar')
  await expect(page.locator('[data-task-row]')).toHaveText(['Sow'])

  await s.show('Table')
  await s.filter('https://example.com/a')
  await expect(s.chips).toHaveCount(2)
  await s.button('Clear the filter').click()
  await expect(page.locator('[data-task-row]')).toHaveCount(5)
})

test('menus and typing make the same chips, and a mistake stays in the field', async ({ slipway: s, page }) => {
  await openWithFields(s)
  const pick = (name: string) => page.getByRole('option', { name }).click()
  await s.button('Filter').click()
  await s.choose('Stage')
  await pick('Design')
  await pick('Build')
  await s.press('Escape')
  await s.button('Filter').click()
  await s.choose('Points')
  await s.field('At least').fill('5')
  await s.field('At most').fill('1')
  await s.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('A range goes from the lower value to the higher.')
  await s.field('At most').fill('9')
  await s.press('Enter')
  await expect(s.chips.last()).toHaveText('Points: 5 – 9')
  await s.button('Filter').click()
  await s.choose('Due')
  await pick('Within 7 days')
  await page.getByRole('radio', { name: 'Leave out' }).check()
  await s.press('Escape')
  const made = ['Stage: Design, Build', 'Points: 5 – 9', 'Due: not Within 7 days']
  await expect(s.chips).toHaveText(made)
  await s.expectCards('To do', ['Pond'])

  await s.button('Reset').click()
  await s.filter('field:stage=design,build is:opne field:Points=5..9 -due:today..+7d')
  await expect(s.chips).toHaveText(made)
  await expect(s.field('Filter the tasks')).toHaveValue('is:opne')
  await expect(page.getByRole('alert')).toContainText('In “is:opne”: “opne” is not a state')
  await s.button('Remove Points: 5 – 9').click()
  await s.expectCards('To do', ['Beds', 'Pond'])
})

test('labels match any or all, by keyboard alone', async ({ slipway: s, page }) => {
  await s.open('# Garden\n- Dig #soil #spring\n- Sow #spring\n- Rest\n')
  await expect(s.card('Dig')).toBeVisible()
  await s.press('f')
  await s.press('l', 'a', 'Enter')
  await expect(page.getByRole('combobox')).toBeFocused()
  await s.press('Enter', 'ArrowDown', 'Enter')
  await s.expectCards('To do', ['Dig', 'Sow'])
  await s.press('Tab', 'ArrowRight')
  await expect(s.chips).toHaveText('Labels: soil + spring')
  await s.expectCards('To do', ['Dig'])
})

test('a drag under a filter leaves the hidden cards in order, and under a sort changes only the list', async ({
  slipway: s,
}) => {
  await s.open('# Garden\n- Dig a\n- Hidden one\n- Dig b\n- Hidden two\n- Dig c\n')
  s.cli(['edit', '4', '--list', 'Doing'])
  await s.filter('dig')
  await s.expectCards('Doing', [])
  await s.drag(s.card('Dig c'), s.card('Dig a'), 0.5, 0.1)
  await s.drag(s.card('Dig b'), s.column('Doing'), 0.5, 0.8)
  await s.expectCards('Doing', ['Dig b'])
  await s.press('Shift+f')
  await s.expectCards('To do', ['Dig c', 'Dig a', 'Hidden one'])

  await s.display('Sort', 'Title')
  await s.expectCards('To do', ['Dig a', 'Dig c', 'Hidden one'])
  await s.drag(s.card('Hidden one'), s.card('Dig a'), 0.5, 0.1)
  await s.button('Your own order', s.toast).click()
  await s.expectCards('To do', ['Dig c', 'Dig a', 'Hidden one'])
})

test('keys that follow Enter at once lose nothing', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.field('Filter the tasks').focus()
  await page.route('**/api/ParseFilter', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 200))
    await route.continue()
  })
  await page.keyboard.type('is:open\npond\n')
  await s.press('Escape')
  await expect(s.chips).toHaveText(['Status: Open', '“pond”'])
  await expect(s.field('Filter the tasks')).toHaveValue('')
})

test('a new task that the filter hides is announced', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.filter('pond')
  await s.button('New task').click()
  await s.field('Title of the new card').fill('Gate')
  await s.press('Enter')
  await expect(s.toast).toContainText('Added “Gate”. The filter hides it.')
})

test('a view is not saved with a mistyped term', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.field('Filter the tasks').fill('is:open prority:high')
  await s.button('Save view').click()
  await expect(s.toast).toContainText('The view was not saved. In “prority:high”')
  await expect(s.field('Filter the tasks')).toBeFocused()
  await expect(page.getByRole('dialog')).toBeHidden()

  await s.press('Escape')
  await s.button('Save view').click()
  await s.name('Open')
  await s.field('Filter the tasks').fill('pond is:opne')
  await s.button('Update view').click()
  await expect(s.toast).toContainText('The view was not saved. In “is:opne”')
  expect(s.titles('--view', 'Open')).toHaveLength(5)
})

test('every term survives its editor', async ({ slipway: s, page }) => {
  await openWithFields(s)
  await s.filter('field:Points>=5,<2,3,none dig,pond due:<today,2027-03-01..+7d,none')
  await expect(s.chips).toHaveCount(3)
  const before = await s.chips.allTextContents()
  const typed = () =>
    page
      .getByRole('dialog')
      .getByRole('textbox')
      .evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value))
  for (const [index, shown] of [
    ['5', '', '', '<2', '3', '3'],
    ['dig', 'pond'],
    ['', '<today', '2027-03-01', '+7d'],
  ].entries()) {
    await s.chips.nth(index).getByRole('button').first().click()
    await expect.poll(typed).toEqual(shown)
    await page.getByRole('dialog').getByRole('textbox').first().press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect(s.chips).toHaveText(before)
  }
  await s.chips.first().getByRole('button').first().click()
  await s.field('At most').first().fill('9')
  await s.press('Enter')
  await expect(s.chips.first()).toHaveText('Points: 5 – 9, < 2, 3, Not set')
})

test('a filter goes on with a second board, and saving it leaves the first unfiltered', async ({ slipway: s }) => {
  await openWithFields(s)
  s.cli(['import', '-'], '# Yard\n- Rake\n- Burn\n')
  s.cli(['field', 'add', 'Stage', '--select', 'Design', '--board', 'Yard'])
  s.cli(['edit', '6', '--field', 'Stage=Design'])
  await s.filter('field:Stage=Design')
  await s.button(/^Boards:/).click()
  await s.choose('Yard')
  await s.expectCards('To do', ['Pond', 'Rake'])
  s.cli(['field', 'rm', 'Stage', '--board', 'Garden'])
  await s.expectCards('To do', ['Rake'])
  await expect(s.chips).toHaveText(['Stage: Design'])

  await s.button('Save view').click()
  await s.name('Designs')
  await s.search('garden')
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await expect(s.chips).toHaveCount(0)
})

for (const saved of [false, true]) {
  test(`${saved ? 'a saved' : 'an unsaved'} view names the field that it lost, until that is dismissed`, async ({
    slipway: s,
    page,
  }) => {
    await openWithFields(s)
    await s.display('Lanes', /Stage/)
    if (saved) {
      await s.press('Shift+V')
      await s.name('Stages')
    }
    s.cli(['field', 'rm', 'Stage'])
    await expect(page.getByText('Ignoring the field “Stage”')).toBeVisible()
    await s.restart()
    await expect(page.getByText('Ignoring the field “Stage”')).toBeVisible()
    await s.button('Take it out of the view').click()
    await expect(page.getByText('Ignoring')).toBeHidden()
    await expect(s.button('Update view')).toBeHidden()
    await s.restart()
    await expect(s.card('Pond')).toBeVisible()
    await expect(page.getByText('Ignoring')).toBeHidden()
  })
}

test('what a Chinese chip shows can be typed', async ({ slipway: s, page }) => {
  await s.open('# Garden\n- Dig #soil\n')
  await s.filter(
    'is:open,done,blocked,ready,overdue is:top,leaf,archived,removed,conflict -priority:urgent,high,medium,low,none label:soil ' +
      'list:Doing board:Garden due:<today start:none created:today updated:week completed:yesterday',
  )
  await expect(s.chips).toHaveCount(11)
  await s.search('简体中文')
  await expect(s.chips.first()).toContainText('状态')
  const shown = await s.chips.allTextContents()
  await page.locator('[data-filter-field]').fill(shown.join(' '))
  await page.locator('[data-filter-field]').press('Enter')
  await expect(s.chips).toHaveText([...shown, ...shown])
})

test('the filter field completes keys and values', async ({ slipway: s, page }) => {
  s.cli(['add', 'Sow', '--assignee', 'Ana Li'])
  s.cli(['add', 'Assemble', '--assignee', 'Bo'])
  await s.open()
  await s.button('Sow').press('/')
  await page.keyboard.type('ass')
  await expect(page.getByRole('option')).toHaveText([/^assignee:/])
  await s.press('Tab')
  await expect(page.getByRole('option')).toHaveText([/^Ana Li/, 'Bo', 'none'])
  await expectAccessible(page)
  await s.press('ArrowDown', 'Enter')
  await s.expectCards('To do', ['Sow'])
  await s.press('Enter')
  await expect(s.chips).toHaveText(['Assignee: Ana Li'])
})

test('Tab takes a completion that still fits while newer ones are on their way', async ({ slipway: s, page }) => {
  s.cli(['add', 'Sow', '--assignee', 'Ana'])
  await s.open()
  await s.button('Sow').press('/')
  await page.keyboard.type('as')
  await expect(page.getByRole('option')).toHaveText([/^assignee:/])
  await page.route('**/ParseFilter', () => {})
  await s.press('s', 'Tab')
  await expect(s.field('Filter the tasks')).toHaveValue('assignee:')
  await expect(s.field('Filter the tasks')).toBeFocused()
})

test('text that is still in the field follows new names, and goes with a quick click on Reset', async ({
  slipway: s,
}) => {
  await s.open('# Garden\n- [ ] Beds\n- [ ] Pond\n')
  await s.field('Filter the tasks').fill('label:wet')
  await s.expectCards('To do', ['Beds', 'Pond'])
  s.cli(['edit', '2', '--label', 'wet'])
  await s.expectCards('To do', ['Pond'])
  await s.button('Reset').click()
  await s.expectCards('To do', ['Beds', 'Pond'])
  await s.filter('beds')
  await expect(s.chips).toHaveText(['“beds”'])
})
