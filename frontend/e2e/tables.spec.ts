import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expectAccessible } from './axe'
import { expect, GARDEN, type Slipway, test } from './slipway'

const JIRA = readFileSync(resolve(import.meta.dirname, '../../app/testdata/trackers/jira.csv'), 'utf8')

const openFile = (s: Slipway, name: string, content: string | Buffer) =>
  s.chooseFile(/^Open( a file)?…$/, name, Buffer.from(content))

test('a later Jira export is reviewed, applied in part and undone', async ({ slipway: s, page }) => {
  await s.open()
  await openFile(s, 'jira.csv', JIRA)
  await expect(page.getByRole('heading', { name: 'Import from Jira' })).toBeVisible()
  await s.button('Create 3 tasks').click()
  await expect(s.toast).toContainText('Imported 3 tasks')
  await expect(s.column('To Do')).toBeVisible()
  await s.press('i')
  await openFile(s, 'jira (2).csv', JIRA.replace('Pour the base', 'Pour the slab').replace('High', 'Low'))
  await page.getByRole('checkbox', { name: 'Update existing tasks' }).check()
  await expect(s.column('Changed').locator('ins')).toHaveText(['Low', 'slab'], { ignoreCase: true })
  await expectAccessible(page)
  await page.getByRole('checkbox', { name: /GAR-1/ }).uncheck()
  await s.button('Apply 1 change').click()
  await expect(s.toast).toContainText('Updated “jira” from a table')
  await s.expectTask(1, { priority: 'high' })
  await s.expectTask(2, { title: 'Pour the slab' })
  await s.button('Undo', s.toast).click()
  await s.expectTask(2, { title: 'Pour the base' })
})

test('a view is saved as a workbook that has nothing to change', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  const saved = page.waitForEvent('download')
  await s.search('as an Excel workbook')
  await s.press('Enter')
  const file = await saved
  await s.press('i')
  await openFile(s, file.suggestedFilename(), readFileSync(await file.path()))
  await expect(page.getByRole('heading', { name: 'Import a workbook' })).toBeVisible()
  await page.getByRole('checkbox', { name: 'Update existing tasks' }).check()
  await expect(page.getByText('5 unchanged')).toBeVisible()
  await expect(s.button('Nothing to change')).toBeDisabled()
})

test('a task gets a link, and is copied as Markdown', async ({ slipway: s, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await s.open(GARDEN)
  await s.card('Beds').click()
  await s.button('Add a field').click()
  await s.choose('Link')
  await s.field('Link').fill('javascript:alert(1)')
  await s.press('Enter')
  await expect(page.getByText('is not a link')).toBeVisible()
  await s.field('Link').fill('https://example.org/7')
  await s.press('Enter')
  await expect(s.button('Open the link')).toBeVisible()
  await s.card('Beds').click({ button: 'right' })
  await s.choose('Copy as Markdown')
  await expect(s.toast).toContainText('Copied 3 tasks')
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '## [Beds](<https://example.org/7>)\n\n- [ ] Dig\n- [ ] Sow\n',
  )
})

test('a table whose rows are already tasks offers to update them', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await s.press('i')
  await openFile(s, 'Garden.csv', 'Title,Priority\nPond,high\n')
  await s.button('Update them instead').click()
  await expect(page.getByRole('checkbox', { name: 'Update existing tasks' })).toBeChecked()
  await s.button(/^Apply/).click()
  await s.expectTask(4, { priority: 'high' })
})
