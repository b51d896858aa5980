import { expect, GARDEN, test } from './slipway'

test('cards are dragged within and between columns, and stay there after a restart', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.drag(s.card('Shed'), s.card('Beds'), 0.5, 0.2)
  await s.drag(s.card('Beds'), s.column('Doing'), 0.5, 0.8)
  await s.expectTask(2, { list: 'Doing' })
  await s.button('Add a card', s.column('To do')).click()
  await s.field('Title of the new card').fill('Gate')
  await s.press('Enter')
  await s.expectCards('To do', ['Shed', 'Pond', 'Gate'])

  await s.restart()
  await s.expectCards('To do', ['Shed', 'Pond', 'Gate'])
  await s.expectCards('Doing', ['Beds'])
})

test('Escape cancels a drag', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.carry(s.card('Pond'), s.column('Done'))
  await s.press('Escape')
  await page.mouse.up()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
})

test('a column scrolls under a card held at its edge', async ({ slipway: s, page }) => {
  await s.open(Array.from({ length: 40 }, (_, n) => `- Seed ${n}`).join('\n'))
  await s.carry(s.card('Seed 0'), s.column('To do'), 0.5, 0.94)
  await expect(s.card('Seed 39')).toBeInViewport({ ratio: 1 })
  await page.mouse.up()
  await expect.poll(() => s.column('To do').getByRole('listitem').last().textContent()).toContain('Seed 0')
})

test('the board scrolls sideways under a card held at its edge', async ({ slipway: s, page }) => {
  await page.setViewportSize({ width: 700, height: 600 })
  await s.open(GARDEN)
  await s.carry(s.card('Pond'), page.getByRole('main'), 0.985, 0.5)
  await expect(s.column('Done')).toBeInViewport({ ratio: 1 })
  await expect(page.getByTestId('drop-marker')).toBeVisible()
  await page.mouse.up()
  await s.expectTask(4, { done: true })
})

test('the keyboard moves the focus and the cards', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await s.press('ArrowDown', 'ArrowDown', 'Alt+ArrowDown')
  await s.expectCards('To do', ['Beds', 'Shed', 'Pond'])
  await expect(s.button('Pond')).toBeFocused()
  await s.press('Alt+ArrowRight')
  await s.expectCards('Doing', ['Pond'])
  await expect(s.toast).toContainText('Moved “Pond” to Doing')
  await expect(s.button('Pond')).toBeFocused()

  await s.press('ArrowLeft', 'Enter')
  await expect(s.panel).toBeFocused()
  await s.press('Escape')
  await expect(s.button('Beds')).toBeFocused()
  await s.press('Delete')
  await expect(s.button('Shed')).toBeFocused()
  await s.press('ControlOrMeta+z')
  await s.expectCards('To do', ['Beds', 'Shed'])
  await s.press('ControlOrMeta+Shift+z')
  await s.expectCards('To do', ['Shed'])
})

test('a menu moves a card, and the toast undoes that very step', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.button('Pond').focus()
  await s.press('m')
  await s.choose('Move to list', 'Doing')
  await s.expectTask(4, { list: 'Doing' })
  s.cli(['add', 'From a script'])
  await s.expectCards('To do', ['Beds', 'Shed', 'From a script'])
  await s.button('Undo', s.toast).click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed', 'From a script'])
})

test('finishing a parent offers to finish its subtasks', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.drag(s.card('Beds'), s.column('Done'))
  await s.button('Finish its 2 subtasks too').click()
  await expect(s.card('Beds').getByRole('img')).toHaveAccessibleName('2 of 2 done')
})

test('an undo that conflicts says so, and can be skipped', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.drag(s.card('Shed'), s.column('Doing'))
  await s.drag(s.card('Pond'), s.column('Doing'))
  await s.expectTask(4, { list: 'Doing' })
  s.cli(['done', '4'])
  await s.press('ControlOrMeta+z')
  await s.button('Skip this step').click()
  await s.press('ControlOrMeta+z')
  await s.expectCards('To do', ['Beds', 'Shed'])
  await s.expectCards('Done', ['Pond'])
})

test('a move that fails is rolled back with a message', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await s.stop()
  await s.drag(s.card('Pond'), s.column('Doing'))
  await expect(s.toast).toContainText('Slipway is not answering')
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await expect(page.getByText('Not connected')).toBeVisible()
})

test('lists are created, renamed, limited, reordered and trashed', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.button('New list').click()
  await s.field('Name').fill('doing')
  await s.press('Enter')
  await expect(page.getByRole('alert')).toContainText('already has a list called “Doing”')
  await s.field('Name').fill('Review')
  await s.press('Enter')

  await s.button('Actions for To do').click()
  await s.choose('Rename…')
  await s.field('Name').fill('Later')
  await s.press('Enter')
  await expect(s.button('Actions for Later')).toBeFocused()
  await s.press('Enter')
  await s.choose('Work-in-progress limit…')
  await s.field('Most cards').fill('2')
  await s.press('Enter')
  await expect(s.column('Later').getByRole('alert')).toHaveText('Over its limit')

  await s.drag(s.column('Review').getByRole('heading'), s.column('Done'), 0.1)
  await s.button('Actions for Doing').click()
  await s.choose('Move to trash')
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['Later', 'Review', 'Done'])

  await s.button('Actions for Later').click()
  await s.choose('Kind', 'Done: finishes its tasks')
  await s.expectTask(4, { done: true })
})

test('boards are created, coloured, starred and reordered, and the app reopens where it was', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  const sidebar = page.getByRole('navigation')
  for (const name of ['Yard', '搬家']) {
    await s.button('New board').click()
    await s.field('Name').fill(name)
    await s.press('Enter')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  }
  await s.drag(s.button('搬家'), s.button('Garden'), 0.5, 0.1)
  await s.button('Yard').click({ button: 'right' })
  await s.choose('Colour', 'Pink')
  await s.button('Yard').click()
  await s.button('Star').click()
  await expect(sidebar.getByRole('listitem')).toHaveText(['Yard', '搬家', 'Garden'])
  expect(s.cli(['board'])[2]).toMatchObject({ name: 'Yard', color: 'pink', starred: true })

  await s.restart()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Yard')
})

test('archived cards leave the board, and can be found and brought back', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.button('Actions for To do').click()
  await s.choose('Archive all its cards')
  await s.button('Archive 3').click()
  await s.field('Search the archive').fill('sow')
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1)
  await s.button('Unarchive').click()
  await s.button('Back to the board').click()
  await s.expectCards('To do', ['Beds'])
})

test('the trash restores, or deletes for good after asking', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  s.cli(['trash', '1', '4'])
  await s.button('Trash').click()
  const row = (name: string) => page.getByRole('listitem').filter({ hasText: name })
  await s.button('Restore', row('Beds')).click()
  await s.button('Delete for good', row('Pond')).click()
  await expect(s.button('Cancel')).toBeFocused()
  await s.press('Tab', 'Enter')
  await expect(page.getByText('The trash is empty')).toBeVisible()
  expect(s.titles()).toEqual(['Beds', 'Dig', 'Sow', 'Shed'])
})

test('cards typed one after another keep their order', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.button('New task').click()
  await page.keyboard.type('Gate\nPath\n')
  await s.expectCards('To do', ['Gate', 'Path', 'Beds', 'Pond', 'Shed'])
})

test('second-level cards lie in lanes, and a drop in another lane changes the value', async ({ slipway: s, page }) => {
  await s.open(`${GARDEN}- Roof\n`)
  await s.button('Lanes: None').click()
  await s.choose('By parent')
  await s.drag(s.card('Sow'), page.getByTestId('Doing/5'))
  await s.expectTask(3, { parent: 5, list: 'Doing' })

  await s.button('Lanes: By parent').click()
  await s.choose('By priority')
  await s.drag(s.card('Dig'), page.getByTestId('To do/high'))
  await s.expectTask(2, { priority: 'high' })
  await s.button('Dig').press('Alt+ArrowUp')
  await s.expectTask(2, { priority: 'urgent' })

  s.cli(['edit', '4', '--label', 'wet'])
  await s.button('Lanes: By priority').click()
  await s.choose('By label')
  await s.drag(s.card('Dig'), s.card('Pond'), 0.5, 0.8)
  await s.expectTask(2, { labels: ['wet'] })
  await s.restart()
  await expect(s.button('Lanes: By label')).toBeVisible()
})

test('selected cards are dragged and changed together, as one step each', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.button('Beds').click({ modifiers: ['ControlOrMeta'] })
  await s.button('Shed').click({ modifiers: ['ControlOrMeta'] })
  await s.drag(s.card('Shed'), s.column('Doing'))
  await s.expectCards('Doing', ['Beds', 'Shed'])
  await s.button('Finish').click()
  await expect.poll(() => s.titles('is:done')).toEqual(['Beds', 'Shed'])
  await s.press('ControlOrMeta+z', 'ControlOrMeta+z')
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
})

test('a link to another board blocks a card, shows at both ends, and refuses a cycle', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  s.cli(['add', 'Permit', '--board', 'Office'])
  s.cli(['link', '1', 'relates', '4'])
  await s.button('Pond').click()
  await expect(page.locator('[data-kind=relates]')).toBeAttached()
  await s.press('l')
  await page.getByRole('radio', { name: 'Blocked by' }).check()
  await page.getByRole('option', { name: /Permit/ }).click()
  await expect(s.card('Pond')).toContainText('Blocked by #6 Permit')

  await s.button(/#6 Permit/, s.panel).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Office')
  await s.button('Link to a task').click()
  await page.getByRole('option', { name: /Pond/ }).click()
  await expect(s.toast).toContainText('#4 “Pond” blocks #6; #6 “Permit” blocks #4')
  await s.press('Escape')
  await s.button('Remove the link to #4').click()
  await s.expectTask(4, { blocked: false })
})
