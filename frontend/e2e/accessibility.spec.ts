import { writeFileSync } from 'node:fs'
import { expectAccessible } from './axe'
import { expect, GARDEN, openWithFields, test } from './slipway'

test.slow()

test('the first screens and each view pass axe', async ({ slipway: s, page }) => {
  await s.open()
  await expectAccessible(page)
  await s.button('Try a sample PRD').click()
  await s.button('Borrow and return').click()
  await expectAccessible(page)
  await s.button('Create 20 tasks').click()
  await s.button('Borrow and return', s.column('To do')).click()
  await expect(s.panel.getByRole('table')).toBeVisible()
  await expectAccessible(page)

  await s.button('Close the task').click()
  s.cli(['schedule'])
  s.cli(['field', 'add', 'Stage', '--select', 'Design'])
  s.cli(['field', 'add', 'Points', '--number'])
  s.cli(['edit', '4', '--field', 'Stage=Design', '--field', 'Points=3', '--repeat', 'daily'])
  s.cli(['view', 'save', 'Open', 'is:open'])
  await s.filter('due:2020-01-01.. is:opne')
  await s.button(/^Due: /).click()
  await expectAccessible(page)
  await s.press('Escape')
  for (const view of ['Table', 'Gantt', 'Calendar'] as const) {
    await s.show(view)
    await expect(s.button('Say when it is free')).toBeVisible()
    await expectAccessible(page)
  }
})

test('the other pages pass axe', async ({ slipway: s, page }) => {
  await openWithFields(s)
  s.cli(['edit', '4', '--due', '2020-01-01'])
  for (const place of ['agenda', 'garden', 'custom fields']) {
    await s.search(place)
    await expectAccessible(page)
  }
  await s.button('Back to the board').click()
  s.cli(['archive', '1'])
  s.cli(['trash', '5'])
  for (const name of ['Archive 1', 'Trash', 'Settings']) {
    await s.button(name).click()
    await expectAccessible(page)
  }
  await page.getByRole('checkbox', { name: 'Overdue tasks' }).check()
  await expect(page.getByRole('log')).toContainText('Pond')
  await expectAccessible(page)
})

test('the dialogs and the editors of a task pass axe', async ({ slipway: s, page }) => {
  await openWithFields(s)
  const openers = {
    palette: ['ControlOrMeta+k'],
    shortcuts: ['Shift+?'],
    capture: ['ControlOrMeta+j', '!', 'p', '1'],
    templates: ['b', 'ArrowDown', 'ArrowDown'],
    due: ['w'],
    repeat: ['Shift+R'],
    labels: ['g'],
    relations: ['l'],
    parent: ['p'],
  }
  for (const [name, [first = '', ...then]] of Object.entries(openers)) {
    await test.step(name, async () => {
      await s.button('Pond').focus()
      await s.press(first)
      await expect(page.getByRole('dialog')).toBeVisible()
      await s.press(...then)
      await expectAccessible(page)
      await s.press('Escape')
      await expect(page.getByRole('dialog')).toBeHidden()
    })
  }
  for (const command of ['save as a template', 'schedule', 'about']) {
    await s.search(command)
    await expect(page.getByRole('dialog')).toBeVisible()
    await expectAccessible(page)
    await s.press('Escape')
  }
})

test('lanes, a selection and a menu pass axe', async ({ slipway: s, page }) => {
  await openWithFields(s)
  await s.search('lanes priority')
  await expect(page.getByRole('list', { name: 'Lanes' })).toBeVisible()
  await s.button('Pond').focus()
  await s.press('x')
  await expectAccessible(page)
  await s.press('m')
  await page.getByRole('menuitem', { name: 'Priority' }).click()
  await expect(page.getByRole('menu')).toHaveCount(2)
  await expectAccessible(page)
})

test('a confirmation, a restore and a damaged file pass axe', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  s.cli(['trash', '5'])
  await s.button('Trash').click()
  await s.button('Delete for good').click()
  await expect(s.button('Cancel')).toBeFocused()
  await expectAccessible(page)
  await s.press('Escape')

  await s.search('back up now')
  await s.button('Settings').click()
  await s.button(/^Restore .* Made by you$/).click()
  await expect(page.getByRole('dialog')).toContainText('1 board')
  await expectAccessible(page)
  await s.press('Escape')

  writeFileSync(s.file, 'Not a database. '.repeat(500))
  await expect(s.button('Open it again')).toBeVisible()
  await expectAccessible(page)
  await page.reload()
  await expect(page.getByRole('navigation')).toBeHidden()
  await expect(s.button('Open it again')).toBeVisible()
  await expectAccessible(page)
})
