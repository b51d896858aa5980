import { barOf, pull } from './gantt'
import { expect, GARDEN, type Slipway, test } from './slipway'

test.beforeEach(async ({ slipway: s, page }) => {
  await page.clock.install({ time: new Date(2027, 2, 1, 12) })
  await s.open(GARDEN)
})

const date = (s: Slipway, number: number, start: string, due: string) =>
  s.cli(['edit', String(number), '--start', `2027-03-${start}`, '--due', `2027-03-${due}`])

async function select(s: Slipway, ...titles: string[]) {
  for (const title of titles) await s.button(title).click({ modifiers: ['ControlOrMeta'] })
}

async function expectPondAndShed(s: Slipway, fields: Parameters<Slipway['expectTask']>[1]) {
  for (const number of [4, 5]) await s.expectTask(number, fields)
}

test('a selection goes to and from the tray, and to today, as one', async ({ slipway: s }) => {
  await s.show('Calendar')
  await select(s, 'Pond', 'Shed')
  await s.drop(s.button('Pond'), s.day('2027-03-10'))
  await expectPondAndShed(s, { due: '2027-03-10' })
  await s.drop(s.button('Pond', s.day('2027-03-10')), s.column('No date'))
  await expectPondAndShed(s, { due: '' })
  await s.button('Shed').press('Shift+T')
  await expectPondAndShed(s, { due: '2027-03-01' })
  await s.button('Shed', s.day('2027-03-01')).press('u')
  await expectPondAndShed(s, { due: '' })
})

test('in the table and the Gantt chart, keys and cells change the selection', async ({ slipway: s, page }) => {
  await s.show('Table')
  await select(s, 'Pond', 'Shed')
  await s.row('Shed').locator('[data-cell=priority]').click()
  await s.choose('High')
  await expectPondAndShed(s, { priority: 'high' })
  await s.button('Shed').press('Alt+ArrowRight')
  await expectPondAndShed(s, { parent: 1 })
  await expect(s.row('Shed')).toHaveAttribute('aria-level', '2')
  await s.button('Shed').press('Alt+ArrowLeft')
  await expectPondAndShed(s, { parent: null })
  expect(s.titles()).toEqual(['Beds', 'Dig', 'Sow', 'Pond', 'Shed'])
  await s.button('Shed').press('p')
  await page.getByRole('combobox').fill('Dig')
  await page.getByRole('option', { name: /Dig/ }).click()
  await expectPondAndShed(s, { parent: 2 })
  await s.show('Gantt')
  await s.button('Pond').press('Shift+T')
  await expectPondAndShed(s, { start: '2027-03-01', due: '2027-03-01' })
})

test('the outline changes only where that can be seen', async ({ slipway: s }) => {
  await s.show('Table')
  await s.drag(s.button('Beds'), s.row('Doing 0'), 0.2, 0.8)
  await s.expectTask(1, { list: 'Doing' })
  await s.show('Gantt')
  await s.display('Sort', 'Title')
  await s.button('Shed').press('Alt+ArrowUp')
  await s.press('Shift+T')
  await s.expectTask(5, { due: '2027-03-01' })
  expect(s.titles()).toEqual(['Beds', 'Dig', 'Sow', 'Pond', 'Shed'])
})

test('a task dropped before its blocker brings a warning and an offer', async ({ slipway: s }) => {
  date(s, 4, '08', '10')
  date(s, 5, '11', '11')
  s.cli(['link', '4', 'blocks', '5'])
  await s.show('Calendar')
  await s.drop(s.button('Shed', s.day('2027-03-11')), s.day('2027-03-03'))
  await expect(s.toast).toContainText('before its blocker, #4 “Pond”, ends')
  await s.button('Push to resolve 1 conflict').click()
  await s.expectTask(5, { due: '2027-03-11' })
})

test('in the agenda, a due date before the start takes the start along', async ({ slipway: s }) => {
  date(s, 4, '08', '10')
  await s.button('Agenda').click()
  await s.button('Pond').press('w')
  await s.field('Due').fill('2027-03-04')
  await s.press('Enter')
  await s.expectTask(4, { start: '2027-03-02', due: '2027-03-04' })
})

test('a one-day bar moves at Month zoom', async ({ slipway: s, page }) => {
  date(s, 4, '08', '08')
  await s.show('Gantt')
  await page.getByRole('radio', { name: 'Month' }).check()
  await pull(s, barOf(s, 'Pond'), 7, 4)
  await s.expectTask(4, { start: '2027-03-15', due: '2027-03-15' })
})

test('a collapsed parent shows the critical path, and a link off the path does not', async ({ slipway: s, page }) => {
  s.cli(['add', 'Line', '--parent', '4', '--due', '2027-03-01'])
  s.cli(['add', 'Roof', '--parent', '5', '--due', '2027-03-02'])
  s.cli(['link', '4', 'blocks', '5'])
  date(s, 2, '01', '12')
  await s.show('Gantt')
  await s.button('Critical path').click()
  await expect(barOf(s, 'Dig')).toHaveAttribute('data-critical', 'true')
  await expect(page.locator('[data-tone=critical]')).toHaveCount(1) // The legend's, and no arrow.
  await s.button('Beds').press('c')
  await expect(barOf(s, 'Beds')).toHaveAttribute('data-critical', 'true')
})
