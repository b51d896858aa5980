import { addDays, format, nextMonday } from 'date-fns'
import { expect, GARDEN, test } from './slipway'

test('quick capture works from a text field, and a dismissed chip stays in the title', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.field('Filter the tasks').focus()
  await s.press('ControlOrMeta+j')
  await s.field('New task').fill('Call the bank 2099-03-04 !high #admin')
  await expect(s.button('Due Wed, Mar 4, 2099')).toBeVisible()
  await s.button('#admin').click()
  await expect(s.button('#admin')).toBeHidden()
  await s.press('Enter')
  await s.expectTask(6, {
    board: 'Inbox',
    title: 'Call the bank #admin',
    due: '2099-03-04',
    priority: 'high',
    labels: [],
  })
  await expect(s.field('Filter the tasks')).toBeFocused()
  await s.button('Open', s.toast).click()
  await expect(page.getByRole('heading', { name: 'Inbox' })).toBeVisible()
  await expect(s.panel).toBeVisible()
})

test('quick capture keeps its text when closed or refused, and takes a board', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.press('ControlOrMeta+j')
  await s.field('New task').fill('每周五')
  await s.press('Enter')
  await expect(page.getByRole('alert')).toContainText("can't be empty")
  await s.press('Escape', 'ControlOrMeta+j')
  await expect(s.field('New task')).toHaveValue('每周五')
  await s.field('New task').fill('每周五提交周报')
  await s.button('Board: Inbox').click()
  await s.choose('Garden')
  await s.button('Add', page.getByRole('dialog')).click()
  await s.expectTask(6, { board: 'Garden', title: '提交周报', repeat: 'weekly on fri' })
})

test('a repeat is set by keyboard, shows ahead on the calendar, and is undone with its tick', async ({
  slipway: s,
  page,
}) => {
  // The server has a clock of its own, so the days are counted from the real one.
  const monday = nextMonday(new Date())
  const [due = '', next = '', until = ''] = [0, 14, 18].map((days) => format(addDays(monday, days), 'yyyy-MM-dd'))
  await page.clock.setFixedTime(addDays(monday, 14))
  s.cli(['import', '-'], GARDEN)
  s.cli(['edit', '4', '--due', due])
  await s.open()
  await s.button('Pond').focus()
  await s.press('Shift+R')
  await expect(page.getByRole('spinbutton')).toBeFocused()
  await s.press('2', 'Tab', 'Tab', 'Space')
  await s.field('Until').fill('soon')
  await s.press('Enter')
  await expect(page.getByRole('alert')).toContainText('not a date')
  await s.field('Until').fill(until)
  await s.press('Enter')
  await expect(s.card('Pond').getByRole('img', { name: `Every 2 weeks on Mon until ${until}` })).toBeVisible()

  await s.show('Calendar')
  await expect(s.button('Pond (will repeat)')).toHaveCount(1)
  await s.button('Pond (will repeat)', s.day(next)).click()
  await s.press('d')
  await expect(s.toast).toContainText(`The next is on ${next}`)
  await expect(s.button('Pond', s.day(next))).toBeVisible()
  await s.button('Undo', s.toast).click()
  await expect(s.button('Pond (will repeat)')).toBeVisible()
  expect(s.titles('pond')).toEqual(['Pond'])

  await s.button(/^Repeat Every/).click()
  await s.button('Stop repeating').click()
  await s.expectTask(4, { repeat: '' })
})

test('a reminder shows in the page once it is switched on, and not again after a restart', async ({
  slipway: s,
  page,
}) => {
  s.cli(['add', '<b>Rent</b>', '--due', '2020-01-01'])
  await s.open()
  const reminders = page.getByRole('log', { name: 'Reminders' })
  await s.button('Settings').click()
  await expect(page.getByText('only while Slipway is running')).toBeVisible()
  await expect(reminders).toBeEmpty()
  await page.getByRole('checkbox', { name: 'Overdue tasks' }).check()
  await expect(reminders).toContainText(/<b>Rent<.b> \d+ days overdue · Inbox/)
  await s.press('F6', 'Enter')
  await expect(s.panel).toContainText('<b>Rent</b>')
  await expect(reminders).toBeEmpty()

  s.cli(['add', 'Sweep', '--due', '2020-01-01'])
  await s.restart()
  await expect(reminders).toContainText('Sweep')
  await expect(reminders).not.toContainText('Rent')
})

test('a template is previewed and used, and a board is saved as one', async ({ slipway: s, page }) => {
  await s.open()
  await s.press('b')
  await expect(page.getByRole('radio', { name: 'Sprint' })).toBeVisible()
  await expect(s.field('Name')).toBeFocused()
  await s.press('ArrowDown', 'Tab', 'ArrowDown')
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview).toContainText('Plan the sprint')
  await s.press('Enter')
  await s.expectCards('Backlog', ['Write the first story'])

  await s.search('save as a template')
  await page.getByRole('checkbox', { name: 'Include the tasks' }).uncheck()
  await s.name('Ours')
  await s.press('b')
  await page.getByRole('radio', { name: 'Ours' }).check()
  await expect(preview).toContainText('Story, Bug, Chore')
  await expect(preview).not.toContainText('Plan the sprint')
  await s.button('Delete this template').click()
  await expect(page.getByRole('radio', { name: 'Ours' })).toBeHidden()
})

test('the editor sets and keeps a day of the month, and warns of an end that has passed', async ({
  slipway: s,
  page,
}) => {
  s.cli(['add', 'Club', '--repeat', 'every 3rd Thursday'])
  await s.open()
  const edit = async (wording: string) => {
    await expect(s.card('Club').getByRole('img', { name: wording, exact: true })).toBeVisible()
    await s.button('Club').focus()
    await s.press('Shift+R')
  }
  await edit('Every month on the 3rd Thu')
  await page.getByRole('spinbutton').fill('2')
  await s.press('Enter')
  await edit('Every 2 months on the 3rd Thu')
  await s.button('Which one: The 3rd').click()
  await s.choose('The last')
  await s.button('Day of the month: Thu').click()
  await s.choose('Day')
  await s.field('Until').fill('2020-01-01')
  await s.press('Enter')
  await expect(s.toast).toContainText('The repeat ends on 2020-01-01, which has passed.')
  await s.expectTask(1, { repeat: 'every 2 months on the last day until 2020-01-01' })
})

test('a reminder follows its tasks, and stays until it is dismissed', async ({ slipway: s, page }) => {
  for (const title of ['Rent', 'Sweep']) s.cli(['add', title, '--due', '2020-01-01'])
  await s.open()
  const reminders = page.getByRole('log', { name: 'Reminders' })
  await s.button('Settings').click()
  await page.getByRole('checkbox', { name: 'Overdue tasks' }).check()
  await expect(reminders).toContainText('2 overdue')
  await s.restart()
  await expect(reminders).toContainText('2 overdue')
  s.cli(['done', '1'])
  await expect(reminders).toContainText(/^Sweep \d+ days overdue/)
  s.cli(['trash', '2'])
  await expect(reminders).toBeEmpty()
  s.cli(['undo'])
  await s.button('Dismiss', reminders).click()
  await expect(reminders).toBeEmpty()
  s.cli(['add', 'Mop', '--due', '2020-01-01'])
  await s.restart()
  await expect(reminders).toHaveText(/^Mop \d+ days overdue · InboxOpen$/)
})
