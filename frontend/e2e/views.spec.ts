import { expect, GARDEN, openWithFields, test } from './slipway'

test('a saved view survives a restart, and the renaming and then deletion of its option', async ({
  slipway: s,
  page,
}) => {
  const rows = page.locator('[data-task-row] [data-cell=title]')
  await openWithFields(s)
  await s.filter('field:Stage=Design is:top')
  await s.show('Table')
  await s.display('Sort', 'Points')
  await s.button('Save view').click()
  await s.name('Drawing')
  await expect(s.button('Drawing')).toHaveAttribute('aria-current', 'page')

  await s.restart()
  await expect(s.chips).toHaveText(['Stage: Design', 'Status: Top level'])
  await expect(rows).toHaveText(['Pond'])

  await s.search('custom fields')
  await s.button('Actions for Design').click()
  await s.choose('Rename…')
  await s.name('Sketch')
  await s.button('Drawing').click()
  await expect(s.chips.first()).toHaveText('Stage: Sketch')
  await expect(rows).toHaveText(['Pond'])

  await s.search('custom fields')
  await s.button('Actions for Sketch').click()
  await s.choose('Delete from all tasks')
  await s.button('Drawing').click()
  await expect(rows).toHaveText(['Pond', 'Beds', 'Shed'])
  await expect(page.getByText('Ignoring the option “Sketch”')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)

  await s.press('ControlOrMeta+z')
  await expect(rows).toHaveText(['Pond'])
  await expect(page.getByText('Ignoring')).toBeHidden()
})

test('a view is marked when it differs, and is restored, updated, duplicated, reordered and deleted', async ({
  slipway: s,
  page,
}) => {
  const sidebar = page.getByRole('navigation', { name: 'Boards and pages' })
  const mark = sidebar.getByRole('img', { name: 'Changed, and not saved' })
  const listed = () =>
    s
      .cli(['view', 'list'])
      .slice(3)
      .map(({ name, type }: Record<string, string>) => `${name} ${type}`)
  await s.open(GARDEN)
  s.cli(['view', 'save', 'Wet', 'pond'])
  await s.button('Wet').click()
  await s.expectCards('To do', ['Pond'])
  await s.show('Gantt')
  await expect(mark).toBeVisible()
  await s.button(/^Wet/, sidebar).click()
  await s.expectCards('To do', ['Pond'])

  await s.show('Calendar')
  await s.button('Update view').click()
  await expect(mark).toBeHidden()
  await s.button('Actions for Wet').click()
  await s.choose('Duplicate')
  await s.drag(s.button('Wet 2'), s.button('Wet'), 0.5, 0.1)
  await expect.poll(listed).toEqual(['Wet 2 calendar', 'Wet calendar'])
  await s.button('Actions for Wet').click()
  await s.choose('Delete the view')
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
})

test('the built-in views keep the layout, and unsaved settings survive a restart', async ({ slipway: s }) => {
  await s.open(GARDEN)
  s.cli(['edit', '5', '--due', '2087-01-01'])
  s.cli(['done', '4'])
  await s.button('View: All').click()
  await s.choose('My tasks')
  await s.expectCards('To do', ['Shed', 'Beds'])
  await s.expectCards('Done', [])
  await s.filter('shed')
  await expect(s.chips).toHaveCount(2)
  await s.restart()
  await expect(s.button('View: My tasks')).toBeVisible()
  await s.expectCards('To do', ['Shed'])
})

test('a view spans boards, where a card moves to its own board’s list', async ({ slipway: s }) => {
  s.cli(['import', '-'], GARDEN)
  await s.open('# Yard\n- Rake\n')
  await s.search('boards in this view yard')
  await s.button('Garden').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await s.button('Boards: 1 board').click()
  await s.choose('All boards')
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed', 'Rake'])
  await s.drag(s.card('Rake'), s.column('Doing'))
  await s.expectTask(6, { board: 'Yard', list: 'Doing' })
  await s.button('Save view').click()
  await s.name('Everything')
  s.cli(['add', 'Sort', '--board', 'Attic'])
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed', 'Sort'])
  await s.button('Garden').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
})

test('undoing the saving of a view gives its filter back', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.filter('pond')
  await s.button('Save view').click()
  await s.name('Water')
  await s.button('Undo', s.toast).click()
  await expect(s.button('Water')).toBeHidden()
  await expect(s.chips).toHaveText([/pond/])
  await s.expectCards('To do', ['Pond'])
})
