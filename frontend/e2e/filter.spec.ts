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
  await s.button('Add a filter').click()
  await s.choose('Stage')
  await pick('Design')
  await pick('Build')
  await s.press('Escape')
  await s.button('Add a filter').click()
  await s.choose('Points')
  await s.field('At least').fill('5')
  await s.field('At most').fill('1')
  await s.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('A range goes from the lower value to the higher.')
  await s.field('At most').fill('9')
  await s.press('Enter')
  await expect(s.chips.last()).toHaveText('Points: 5 – 9')
  await s.button('Add a filter').click()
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

  await s.button('Sort').click()
  await s.choose('Title')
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
