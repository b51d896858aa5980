import { expect, GARDEN, test } from './slipway'

test.beforeEach(async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.button('Beds').click()
})

test('fields save as they are set', async ({ slipway: s, page }) => {
  await s.addField('Priority')
  await s.choose('High')
  await s.button('List To do').click()
  await s.choose('Doing')
  await s.addField('Due')
  await s.field('Due').fill('2087-07-10')
  await s.press('Enter')
  await s.button('Due Jul 10, 2087').click()
  await s.button('Thursday, July 10, 2087').press('ArrowDown')
  await s.press('Enter')
  await s.addField('Estimate')
  await s.field('Estimate').fill('12h')
  await s.press('Enter')
  await expect(s.button('Estimate 1d 4h')).toBeFocused()
  await s.addField('Labels')
  await page.getByRole('combobox').fill('soil')
  await s.press('Enter')

  await s.expectTask(1, { priority: 'high', list: 'Doing', due: '2087-07-17', estimate: 720, labels: ['soil'] })
  await expect(s.card('Beds')).toContainText(/High.*soil.*Jul 17, 2087/)
  await expect(s.panel.getByRole('list', { name: 'Activity' })).toContainText('Priority set to High')
})

test('a date that cannot be is refused, and what was typed stays', async ({ slipway: s, page }) => {
  s.cli(['edit', '1', '--due', '2087-03-01'])
  await s.addField('Start')
  for (const [typed, reason] of [
    ['2087-02-30', 'is not a date'],
    ['2087-03-02', "can't be after the due date"],
  ] as const) {
    await s.field('Start').fill(typed)
    await s.press('Enter')
    await expect(page.getByRole('alert')).toContainText(reason)
    await expect(s.field('Start')).toHaveValue(typed)
  }
  await s.expectTask(1, { start: '' })
})

test('a run of typing is one step, and a refresh never overwrites it', async ({ slipway: s }) => {
  await s.field('Title').fill('Raised')
  await s.expectTask(1, { title: 'Raised' })
  await s.field('Title').pressSequentially(' beds ')
  await s.expectTask(1, { title: 'Raised beds' })
  s.cli(['edit', '4', '--title', 'Lake'])
  await expect(s.card('Lake')).toBeVisible()
  await expect(s.field('Title')).toHaveValue('Raised beds ')
  await s.press('Enter', 'ControlOrMeta+z')
  await expect(s.field('Title')).toHaveValue('Beds')
})

test('text is saved when the panel or the page closes mid-edit', async ({ slipway: s, page }) => {
  await s.button('Add a description').click()
  await page.keyboard.type('By the wall')
  await s.button('Close the task').click()
  await s.expectTask(1, { description: 'By the wall' })

  await s.button('Pond').click()
  await s.field('Title').fill('Lake')
  await page.goto('about:blank')
  await s.expectTask(4, { title: 'Lake' })
})

test('text that cannot be saved is kept', async ({ slipway: s }) => {
  const tooLong = 'long '.repeat(120)
  await s.field('Title').fill(tooLong)
  await s.button('Close the task').click()
  await expect(s.toast).toContainText('at most 500 characters')
  await s.button('Beds').click()
  await expect(s.field('Title')).toHaveValue(tooLong)
})

test('Ctrl+Z in a field undoes typing, not the board', async ({ slipway: s }) => {
  await s.drag(s.card('Pond'), s.column('Doing'))
  await s.field('Title').press('End')
  await s.press('x', 'ControlOrMeta+z')
  await expect(s.field('Title')).toHaveValue('Beds')
  await s.expectTask(4, { list: 'Doing' })
})

test('Enter and Escape that end a composition do nothing else', async ({ slipway: s }) => {
  await s.button('Add a subtask').click()
  const field = s.field('Title of the new subtask')
  await field.fill('浇水')
  for (const key of ['Enter', 'Escape']) {
    await field.dispatchEvent('keydown', { key, isComposing: true })
    await field.dispatchEvent('keydown', { key, keyCode: 229 })
  }
  await expect(field).toHaveValue('浇水')
  await s.press('Enter')
  await expect.poll(() => s.titles('浇水')).toEqual(['浇水'])
})

test('a description renders tables and code, and its boxes tick', async ({ slipway: s }) => {
  const description = '| a | b |\n|---|---|\n| one<br>two | 3 |\n\n```\n- [ ] code\n```\n\n- [ ] Rake\n- [ ] Water'
  s.cli(['edit', '1', '--description', description])
  await expect(s.panel.getByRole('cell').first()).toHaveText('one\ntwo', { useInnerText: true })
  await s.panel.getByRole('checkbox', { name: 'Water' }).click()
  await s.expectTask(1, { description: description.replace('[ ] Water', '[x] Water') })
})

test('markup in any field stays text, and nothing is fetched', async ({ slipway: s, page }) => {
  const markup = '<img src=x onerror="document.title=1">'
  const links = '[run](javascript:alert(1)) ![logo](https://example.com/logo.png) [mail](mailto:a@example.com)'
  s.cli(['edit', '1', '--title', markup, '--label', markup, '--description', `${markup}\n\n${links}`])
  await expect(s.panel.getByRole('link')).toHaveText(['logo', 'mail'])
  await expect(page.getByRole('main').locator('img')).toHaveCount(0)
  await expect(s.card(markup)).toBeVisible()
})

test('subtasks are added, ticked, reordered, opened and re-parented', async ({ slipway: s, page }) => {
  await s.button('Add a subtask').click()
  await page.keyboard.type('Water\n')
  await s.press('Escape')
  await s.panel.getByRole('checkbox', { name: 'Dig' }).click()
  await expect(s.card('Beds')).toContainText('1/3')
  await s.drag(s.button('Water'), s.button('Dig'), 0.5, 0.1)
  await s.button('Sow').press('Alt+ArrowUp')
  await expect.poll(s.titles).toEqual(['Beds', 'Water', 'Sow', 'Dig', 'Pond', 'Shed'])
  await expect(s.button('Sow')).toBeFocused()

  await s.press('Enter')
  await expect(s.field('Title')).toHaveValue('Sow')
  await s.button('Task actions').click()
  await s.choose('Make a subtask of…')
  await page.getByRole('combobox').fill('pon')
  await expect(page.getByRole('option')).toHaveText([/Pond/])
  await s.press('Enter')
  await s.expectTask(3, { parent: 4 })
  await expect(s.button('Task actions')).toBeFocused()
  await expect(s.button('Pond', s.panel)).toBeVisible()
})

test('a task cannot go under its own subtask', async ({ slipway: s, page }) => {
  await s.press('p')
  await page.getByRole('option', { name: /Dig/ }).click()
  await expect(s.toast).toContainText('one of its own subtasks')
  await s.expectTask(1, { title: 'Beds', parent: null })
})

test('a task is duplicated, and moved to another board', async ({ slipway: s }) => {
  s.cli(['board', 'add', 'Yard'])
  await expect(s.button('Yard')).toBeVisible()
  await s.press('ControlOrMeta+d')
  await s.expectCards('To do', ['Beds', 'Beds', 'Pond', 'Shed'])
  await s.button('Task actions').click()
  await s.choose('Move to board', 'Yard')
  await expect(s.panel).toBeHidden()
  await s.expectTask(2, { board: 'Yard' })
})

test('a typed value is saved on leaving, and given up with Escape', async ({ slipway: s, page }) => {
  await s.addField('Due')
  await s.field('Due').fill('2087-01-01')
  await s.press('Escape')
  await s.addField('Estimate')
  await s.field('Estimate').fill('3d')
  await page.getByRole('heading', { level: 1 }).click()
  await s.expectTask(1, { estimate: 1440, due: '' })
})

test('an emptied title goes back to what it was', async ({ slipway: s }) => {
  await s.field('Title').fill('B')
  await s.expectTask(1, { title: 'B' })
  await s.press('Backspace', 'Enter')
  await s.expectTask(1, { title: 'Beds' })
})

test('the panel changes its own task, whatever is selected', async ({ slipway: s }) => {
  await s.button('Shed').click({ modifiers: ['Shift'] })
  await s.panel.getByRole('checkbox', { name: 'Done' }).click()
  await expect.poll(() => s.titles('is:done')).toEqual(['Beds'])
})
