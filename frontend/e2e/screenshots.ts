import { readFileSync } from 'node:fs'
import { addDays, format } from 'date-fns'
import { expect, type Slipway, test } from './slipway'

const picture = (name: string) => ({ path: `../docs/images/${name}.png`, animations: 'disabled' }) as const

const SAMPLE = 'src/features/import/samples/en.md'

/** Gives each of the sample's features a person, an estimate and a milestone. */
function staff(s: Slipway) {
  s.cli(['milestone', 'add', 'Beta', '--due', '2027-03-19'])
  s.cli(['milestone', 'add', 'Launch', '--due', '2027-04-02'])
  const features = [
    ['1', 'Bo', '4d', 'Beta'],
    ['5', 'Ana', '7d', 'Beta'],
    ['9', 'Chen', '12d', 'Beta'],
    ['15', 'Bo', '6d', 'Launch'],
    ['18', 'Ana', '2d', 'Beta'],
  ] as const
  for (const [number, assignee, estimate, milestone] of features)
    s.cli(['edit', number, '--assignee', assignee, '--estimate', estimate, '--milestone', milestone])
}

test('the pictures in the docs', async ({ slipway: s, page }) => {
  await page.clock.install({ time: new Date(2027, 2, 9, 10) })
  await s.open()
  await s.button('Try a sample PRD').click()
  await s.button('Find a tool').click()
  await page.mouse.move(0, 0)
  await page.screenshot(picture('import'))

  await s.button('Create 20 tasks').click()
  await s.button('Dismiss').click()
  staff(s)
  s.cli(['edit', '1', '--list', 'Doing', '--due', '2027-03-10'])
  s.cli(['edit', '5', '--list', 'Doing', '--due', '2027-03-07'])
  s.cli(['edit', '9', '--start', '2027-03-15', '--due', '2027-03-26', '--estimate', '8d'])
  s.cli(['add', 'Print posters for the street', '--label', 'launch', '--due', '2027-03-18'])
  s.cli(['add', '翻译成中文', '--label', 'launch', '--priority', 'low'])
  s.cli(['comment', '9', 'Owners asked for a photo at the return. See #13.'])
  s.cli(['board', 'add', 'Website'])
  s.cli(['board', 'add', '搬家计划'])
  await s.button('Borrow and return').click()
  await expect(s.button('搬家计划')).toBeVisible()
  await expect(s.panel.getByRole('table')).toBeVisible()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await page.mouse.move(0, 0)
  await page.screenshot(picture('board'))

  await s.button('Close the task').click()
  await s.press('ControlOrMeta+j')
  await s.field('New task').fill('Call the bank 2027-03-10 !high #admin')
  await expect(s.button('#admin')).toBeVisible()
  await page.screenshot({ ...picture('capture'), clip: { x: 370, y: 90, width: 700, height: 200 } })
  await s.press('Escape')
  for (const number of ['1', '5', '9']) s.cli(['edit', number, '--start', '', '--due', ''])
  for (const [number, estimate] of Object.entries({ 4: '3d', 7: '2d', 8: '3d', 11: '3d', 13: '2d', 16: '4d' })) {
    s.cli(['edit', number, '--estimate', estimate])
  }
  s.cli(['link', '7', 'blocks', '8'])
  s.cli(['link', '4', 'relates', '16'])
  s.cli(['schedule', '--board', 'Tool library', '--from', '2027-03-08', '--parallel', '2'])
  for (const view of ['Table', 'Gantt', 'Calendar'] as const) {
    await s.show(view)
    if (view === 'Gantt') await s.button('Critical path').click()
    await page.emulateMedia({ colorScheme: view === 'Gantt' ? 'dark' : 'light' })
    await page.mouse.move(0, 0)
    await page.waitForTimeout(2000)
    await page.screenshot(picture(view.toLowerCase()))
  }

  s.cli(['field', 'add', 'Stage', '--select', 'Design,Build', '--board', 'Tool library'])
  s.cli(['field', 'add', 'Points', '--number', '--board', 'Tool library'])
  for (const number of [4, 7, 8, 11, 12, 13, 14]) {
    s.cli([
      'edit',
      `${number}`,
      '--field',
      `Stage=${number < 9 ? 'Build' : 'Design'}`,
      '--field',
      `Points=${2 + (number % 4)}`,
    ])
  }
  s.cli(['view', 'save', 'Ready to start', 'is:ready', '--board', 'Tool library'])
  await s.show('Table')
  for (const column of ['Start', 'Estimate', 'No.', 'Milestone']) {
    await s.display('Columns', column)
  }
  await s.filter('is:open priority:urgent,high field:Points=3..')
  await expect(s.chips).toHaveCount(3)
  await page.mouse.move(0, 0)
  await page.waitForTimeout(2000)
  await page.screenshot(picture('filter'))

  s.cli(['edit', '13', '--title', 'Confirm the return with a photo'])
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(
    readFileSync(SAMPLE, 'utf8')
      .replace('Confirm the return', 'Confirm the return at the door')
      .replace('Remind a late borrower', 'Remind a late borrower by text')
      .replace('Thank a lender', 'Report a broken tool')
      .replace('[ ] Say when', '[x] Say when'),
  )
  await expect(page.getByTestId('removed')).toBeVisible()
  await page.screenshot(picture('sync'))
})

test('the pictures of a forecast and a document', async ({ slipway: s, page }) => {
  await page.clock.install({ time: new Date(2027, 2, 9, 10) })
  s.cli(['import', SAMPLE])
  staff(s)
  s.cli(['schedule', '--from', '2027-03-09'])
  await s.open()
  await page.emulateMedia({ colorScheme: 'dark' })
  await s.show('Gantt')
  await s.press('Shift+L')
  await expect(s.button('Give to…').first()).toBeVisible()
  await s.button('Fit').click()
  await page.mouse.move(0, 0)
  await page.screenshot(picture('forecast'))

  await s.press('Escape')
  await page.emulateMedia({ colorScheme: 'light' })
  s.cli(['edit', '7', '--list', 'Doing'])
  s.cli(['sync', '-'], readFileSync(SAMPLE, 'utf8').replace('Search by name', 'Search by name or by brand'))
  await s.show('Document')
  await expect(page.getByText('Search by name or by brand')).toBeVisible()
  await page.mouse.move(0, 0)
  await page.waitForTimeout(1000)
  await page.screenshot(picture('document'))
})

// Go writes the report by the real clock, so its history comes from a table with dates around today.
test('the picture of a report', async ({ slipway: s, page }) => {
  const day = (offset?: number) => (offset === undefined ? '' : format(addDays(new Date(), offset), 'yyyy-MM-dd'))
  const features = {
    'List a tool,Bo': [
      ['Take a photo', -14, -12],
      ['Pick a category', -14, -9],
      ['Say when it is free', -14, -4],
    ],
    'Find a tool,Ana': [
      ['Search by name', -14, -10],
      ['Show what is near', -14, -2],
      ['Filter by day', -14],
    ],
    'Borrow and return,Chen': [
      ['Ask the owner', -14, -6],
      ['Confirm the return', -14],
      ['Remind a late borrower', -5],
      ['Report a broken tool', -5],
    ],
  } as const
  const rows = Object.entries(features).flatMap(([feature, tasks]) => [
    `${feature},,Beta,,${day(-14)},`,
    ...tasks.map(([title, created, done]) => `${title},,${feature.split(',')[0]},,4d,${day(created)},${day(done)}`),
  ])
  s.cli(
    ['import', '-', '--format', 'csv', '--board', 'Tool library'],
    ['Title,Assignee,Parent,Milestone,Estimate,Created,Completed', ...rows].join('\n'),
  )
  s.cli(['milestone', 'edit', 'Beta', '--due', day(10)])
  s.cli(['schedule', '--from', day(-7)])
  s.cli(['comment', '8', 'The map service is down until Thursday.'])
  await s.open()
  await s.button('Report').click()
  await s.button(/^Since/).click()
  await s.button('14 days').click()
  await page.mouse.move(0, 0)
  await page.waitForTimeout(1000)
  await page.screenshot(picture('report'))
})
