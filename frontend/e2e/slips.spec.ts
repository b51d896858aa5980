import { expect, GARDEN, openWithFields, type Slipway, test } from './slipway'

// What a hand does without meaning to, and what must survive it.

test('Enter picks the exact match', async ({ slipway: s, page }) => {
  await s.open('# Garden\n- Guide #build\n- Ui #ui\n- Build\n')
  await s.button('Build').focus()
  await s.press('g', 'u', 'i', 'Enter')
  await s.expectTask(3, { labels: ['ui'] })
  await s.press('Escape')
  await s.button('Build').focus()
  await s.press('p')
  await expect(page.getByRole('option')).toHaveCount(2)
  await s.press('u', 'i', 'Enter')
  await s.expectTask(3, { parent: 2 })
})

test('a card passes through Done, or is ticked and reopened, without a trace', async ({ slipway: s }) => {
  await s.open(GARDEN)
  s.cli(['edit', '1', '--repeat', 'weekly', '--list', 'Doing'])
  await s.button('New list').click()
  await s.name('Later')
  await expect(s.page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'To do',
    'Doing',
    'Later',
    'Done',
  ])
  await s.button('Actions for Later').click()
  await s.choose('Move right')
  await expect(s.page.getByRole('main').getByRole('heading', { level: 2 }).last()).toHaveText('Later')
  await s.button('Beds').focus()
  await s.press('Alt+ArrowRight')
  await s.expectCards('To do', ['Pond', 'Shed', 'Beds'])
  await s.press('Alt+ArrowRight')
  await s.expectCards('To do', ['Pond', 'Shed'])
  expect(s.titles('list:Later')).toEqual(['Beds', 'Dig', 'Sow'])

  await s.press('d')
  await expect(s.card('Beds')).toHaveCount(2)
  await s.press('d')
  await expect(s.card('Beds')).toHaveCount(1)
  await s.expectCards('Later', ['Beds'])
})

/** The second click comes once the first has had its effect, as it does from a slow hand. */
async function doubleClick(s: Slipway, name: string, effect: () => Promise<unknown>) {
  await s.button(name).first().click()
  await effect()
  await s.page.mouse.down({ clickCount: 2 })
  await s.page.mouse.up({ clickCount: 2 })
}

test('a double click is one action, except on an arrow', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  s.cli(['edit', '1', '--due', '2027-03-10'])
  await s.filter('is:open is:top')
  await doubleClick(s, 'Remove Status: Open', () => expect(s.chips).toHaveCount(1))
  await s.search('custom fields')
  await s.field('Name of the field').fill('Size')
  await s.button('Add the field').dblclick()
  await expect(page.getByRole('region', { name: 'Size' })).toBeVisible()
  await expect(page.getByRole('alert')).toBeHidden()

  s.cli(['trash', '4', '5'])
  await s.button('Trash').click()
  await doubleClick(s, 'Restore', () => expect(s.button('Restore')).toHaveCount(1))
  await s.search('garden')
  await expect(s.chips).toHaveText(['Status: Top level'])
  expect(s.titles('is:top')).toEqual(['Beds', 'Shed'])

  await s.button('Beds').focus()
  await s.press('w')
  await s.button('Next month').dblclick()
  await expect(page.getByText('May 2027')).toBeVisible()
})

test('each pasted line is an item, and one undo takes the cards back', async ({ slipway: s }) => {
  await openWithFields(s)
  await s.button('New task').click()
  await s.paste('One\r\nTwo\n\nThree\n')
  await s.press('Enter')
  await s.expectCards('To do', ['One', 'Two', 'Three', 'Beds', 'Pond', 'Shed'])
  await s.press('Escape', 'ControlOrMeta+z')
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])

  await s.button('Shed').click()
  await s.button('Add a subtask').click()
  await s.paste('Roof\nDoor')
  await s.press('Enter')
  await s.show('Table')
  await s.button('New task').click()
  await s.paste('Gate\nPath')
  await s.press('Enter')
  await expect.poll(() => s.titles().slice(-4)).toEqual(['Roof', 'Door', 'Gate', 'Path'])
})

test('text that is refused comes back on its own line, also after its field has closed', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  const field = s.field('Title of the new card')
  await page.route('**/api/CreateTasks', (route) => route.abort())
  await s.button('New task').click()
  await page.keyboard.type('First\n')
  await expect(field).toHaveValue('First\n')
  await page.keyboard.type('Second\n')
  await expect(field).toHaveValue('First\nSecond\n')
  await page.unroute('**/api/CreateTasks')
  await s.press('Enter')
  await s.expectCards('To do', ['First', 'Second', 'Beds', 'Pond', 'Shed'])

  await field.fill('x'.repeat(501))
  await s.button('Settings').click()
  await expect(s.toast).toContainText('at most 500 characters')
  await s.search('garden')
  await expect(field).toHaveValue(`${'x'.repeat(501)}\n`)
})

test('the focus goes to a neighbour of what is removed, or else to the heading', async ({ slipway: s, page }) => {
  const heading = page.getByRole('heading', { level: 1 })
  await s.open('# Garden\n- Dig #soil\n- Sow #seed\n- Weed\n- Mow\n- Rake\n- Burn\n')
  await s.button('Actions for Doing').click()
  await s.choose('Move to trash')
  await expect(s.button('Actions for Done')).toBeFocused()

  await s.filter('is:open')
  await expect(s.chips).toHaveCount(1)
  await s.button('Weed').focus()
  await s.press('d')
  await expect(s.button('Mow')).toBeFocused()
  await s.press('e')
  await s.button('Archive 1').click()
  await s.button('Mow').focus()
  await s.press('e')
  await expect(heading).toBeFocused()

  s.cli(['trash', '6'])
  await s.button('Trash').click()
  await expect(s.button('Restore')).toHaveCount(2)
  await s.button('Restore').first().focus()
  await s.press('Enter')
  await expect(s.button('Restore')).toHaveCount(1)
  await expect(s.button('Restore')).toBeFocused()
  await s.press('Enter')
  await expect(heading).toBeFocused()

  await s.button('Settings').click()
  await s.button('Actions for seed').click()
  await s.choose(/^Delete/)
  await expect(s.button('Actions for soil')).toBeFocused()
})

test('nothing moves under a press', async ({ slipway: s, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 })
  await s.open(GARDEN)
  await s.field('Filter the tasks').fill('is:open,blocked -priority:high,urgent due:none')
  await expect(page.getByText('5 of 5')).toBeVisible()
  await s.button('Save view').hover()
  const box = await s.button('Save view').boundingBox()
  const parsed = page.waitForResponse('**/api/ParseFilter')
  await page.mouse.down()
  await (await parsed).finished()
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
  expect(await s.button('Save view').boundingBox()).toEqual(box)
  await page.mouse.up()
  await s.name('Loose')
  await expect(s.chips).toHaveCount(3)

  // The field for a new card closes when it is left, and the cards move up.
  await s.button('New task').click()
  await s.button('New task').click()
  await expect(s.field('Title of the new card')).toBeFocused()
  await s.button('Pond').click({ delay: 100 })
  await expect(s.panel.getByRole('textbox', { name: 'Title' })).toHaveValue('Pond')
})

test('the Gantt chart stays where it is when the button for conflicts comes', async ({ slipway: s, page }) => {
  s.cli(['import', '-'], '# Garden\n- T001 Dig\n- T002 Sow (depends on T001)\n')
  s.cli(['edit', '1', '--due', '2027-03-10'])
  await s.open()
  await s.show('Gantt')
  for (const width of [1280, 1100, 960]) {
    await page.setViewportSize({ width, height: 800 })
    s.cli(['edit', '2', '--due', '2027-03-17'])
    await expect(s.button(/^Push to resolve/)).toBeHidden()
    const places = () => Promise.all([page.getByRole('treegrid').boundingBox(), s.button('Today').boundingBox()])
    const before = await places()
    s.cli(['edit', '2', '--due', '2027-03-03'])
    await expect(s.button(/^Push to resolve/)).toBeVisible()
    expect(await places()).toEqual(before)
  }
})
