import { expectAccessible } from './axe'
import { barOf } from './gantt'
import { expect, GARDEN, test } from './slipway'

// Ana has six days of work for Beta, which is due in five. Bo has one task, with no estimate.
test.beforeEach(async ({ slipway: s, page }) => {
  await page.clock.install({ time: new Date(2027, 2, 1, 12) })
  s.cli(['import', '-'], GARDEN)
  s.cli(['milestone', 'add', 'Beta', '--due', '2027-03-05'])
  s.cli(['milestone', 'add', 'Launch', '--due', '2027-03-10'])
  s.cli(['edit', '1', '--assignee', 'Ana', '--milestone', 'Beta', '--estimate', '6d'])
  s.cli(['edit', '4', '--assignee', 'Bo', '--milestone', 'Beta'])
  await s.open()
})

const LATE = 'Beta: 1 working day late · 1 task has no estimate'
const ON_TIME = 'Beta: on time · 1 task has no estimate'

test('the panel follows a task that is given away or moved, and a new date', async ({ slipway: s, page }) => {
  await s.button(LATE).click()
  await expect(s.panel.getByRole('list', { name: /^Work left/ }).getByRole('listitem')).toHaveText([
    'Ana6d of 5d',
    'Bo1d of 5d',
  ])
  await expect(s.panel.getByRole('list', { name: 'Below the line' })).toContainText(/Sow.*Ends Mar 8/)
  await expectAccessible(page)
  await s.button('Give to…').click()
  await s.choose('Bo · 4d to spare')
  await expect(s.panel).toContainText('The work ends Mar 4: on time')
  await s.press('ControlOrMeta+z')
  await s.button('Move to…').click()
  await s.choose('Launch')
  await expect(s.button(ON_TIME)).toBeVisible()
  await s.button('Due Mar 5').click()
  await s.field('Due').fill('2027-03-01')
  await s.press('Enter')
  await expect(s.panel).toContainText('2 working days late')
})

test('a milestone is reached by keyboard, from the calendar and from the dashboard', async ({ slipway: s, page }) => {
  await s.button(LATE).focus()
  await s.press('Shift+L')
  await expect(s.panel).toBeFocused()
  await s.press('Escape')
  await expect(s.button(LATE)).toBeFocused()
  await s.search('Launch')
  await expect(s.panel).toContainText('No task is in this milestone yet')
  await s.show('Calendar')
  await s.button(LATE, s.day('2027-03-05')).click()
  await expect(s.panel.getByRole('heading', { name: 'Beta' })).toBeVisible()
  await expectAccessible(page)
  await s.button('Dashboard').click()
  await expect(page.getByRole('region', { name: 'Milestones' })).toContainText(/Beta 1 working day late.*no estimate/)
  await s.button(/^Launch/).click()
  await expect(s.panel.getByRole('heading', { name: 'Launch' })).toBeVisible()
})

test('a schedule is fitted into view, and slips show against the baseline', async ({ slipway: s, page }) => {
  s.cli(['edit', '5', '--estimate', '90d', '--milestone', 'Launch'])
  s.cli(['link', '4', 'blocks', '5'])
  await s.show('Gantt')
  await s.button('Schedule…').click()
  await expect(page.getByRole('dialog')).toContainText('Beta now ends Mar 8, 1 working day late')
  await s.button('Date 4 tasks').click()
  await expect(barOf(s, 'Shed')).toBeInViewport({ ratio: 1 })
  await expect(s.button(LATE, page.getByRole('treegrid'))).toBeVisible()
  await page.getByRole('radio', { name: 'Day' }).check()
  await expect(barOf(s, 'Shed')).not.toBeInViewport({ ratio: 1 })
  await s.button('Fit').click()
  await expect(barOf(s, 'Shed')).toBeInViewport({ ratio: 1 })

  await s.button('Baseline').click()
  await s.choose('Save these dates as the baseline')
  await s.button('Pond').press('Alt+ArrowRight')
  await s.expectTask(4, { due: '2027-03-02' })
  await s.press('Alt+ArrowRight')
  await expect(s.row('Pond')).toContainText('+2d')
  await s.button('Push the task that it now runs into').click()
  await expect(s.toast).toContainText('Launch now ends Jul 7, 85 working days late')
  await expect(page.locator('[data-baseline]')).toHaveCount(2)
  await expectAccessible(page)
  await s.button(/^Baseline: /).click()
  await s.choose('Clear the baseline')
  await expect(page.locator('[data-baseline]')).toHaveCount(0)
})

test('the Gantt chart and the calendar show late subtasks, and what a sync left to decide', async ({ slipway: s }) => {
  s.cli(['edit', '2', '--start', '2020-03-02', '--due', '2020-03-06'])
  s.cli(['sync', '-'], GARDEN.replace('## Shed\n', ''))
  await s.show('Gantt')
  await expect(s.row('Beds')).toContainText(/6d.*1 late/)
  await expect(s.row('Dig').getByRole('img', { name: 'Ana' })).toBeVisible()
  await expect(s.row('Shed')).toContainText('Not in the document')
  await s.show('Calendar')
  await expect(s.column('No date')).toContainText('Not in the document')
})
