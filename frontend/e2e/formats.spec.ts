import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expectAccessible } from './axe'
import { expect, GARDEN, type Slipway, test } from './slipway'

const sample = (name: string) => readFileSync(resolve(import.meta.dirname, '../../app/testdata', name))

const openFile = (s: Slipway, name: string, content = sample(name)) => s.chooseFile(/^Open( a file)?…$/, name, content)

async function download(s: Slipway, start: () => Promise<void>) {
  const [file] = await Promise.all([s.page.waitForEvent('download'), start()])
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') }
}

test('a Trello export is previewed with its report, created and undone', async ({ slipway: s, page }) => {
  await s.open()
  await openFile(s, 'trello.json')
  await expect(page.getByRole('heading', { name: 'Import from Trello' })).toBeVisible()
  await expect(s.column('Left out or changed')).toContainText('checklists whose card is gone (1)')
  await expectAccessible(s.page)
  await s.press('ControlOrMeta+Enter')
  await s.expectCards('In progress', ['Buy an oven'])
  await s.button('Undo', s.toast).click()
  await expect.poll(() => s.titles()).toEqual([])
})

test('a second import of a Tideline backup has nothing to create', async ({ slipway: s }) => {
  await s.open()
  await openFile(s, 'tideline.json')
  await s.button('Create 10 tasks').click()
  await expect(s.toast).toContainText('Imported 10 tasks into 3 boards')
  await s.expectCards('Planned', ['Concert', 'Book the hall'])
  await s.press('i')
  await openFile(s, 'tideline.json')
  await expect(s.page.getByText('10 duplicates skipped')).toBeVisible()
  await expect(s.button('Nothing to create')).toBeDisabled()
})

test('pasted cells ask about their dates, and a column can be changed', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  const cells = 'Task\tDue\tOwner\nPrune\t03/04/2027\tAda\n'
  await s.paste(cells, '<table><tr><td>Task<td>Due<td>Owner<tr><td>Prune<td>03/04/2027<td>Ada</table>')
  await expect(s.button('Nothing to create')).toBeDisabled()
  await page.getByRole('radio', { name: 'April 3, 2027' }).check()
  await expectAccessible(s.page)
  await s.button('“Owner” becomes: Assignee').click()
  await s.choose('Select field')
  await expect(s.button('“Owner” becomes: Select field')).toBeVisible()
  await s.button('Create 1 task').click()
  await expect(s.toast).toBeVisible()
  await s.expectTask(6, { title: 'Prune', due: '2027-04-03', fields: { Owner: 'Ada' } })
})

test('a table in a document stays there, and a table alone can be read as one', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste('# Garden\n## Beds\nTask\tOwner\nDig\tAda\n')
  await expect(s.button('Create 2 tasks')).toBeVisible()
  await s.field('Document').press('ControlOrMeta+a')
  await s.paste('Task\tOwner\nSow\tAda\n')
  await expect(page.getByRole('heading', { name: 'Import a table' })).toBeVisible()
  await s.button('Read as a document').click()
  await expect(s.field('Document')).toContainText('Sow')
  await s.button('Read as a table').click()
  await expect(s.column('Columns')).toContainText('Owner')
})

test('the header row is found, and another can be chosen', async ({ slipway: s }) => {
  await s.open()
  await openFile(s, 'a.csv', Buffer.from('Name,Garden\n\nTask,Owner\nSow,Ada\nReap,Bo\n'))
  await expect(s.button('Create 3 tasks')).toBeVisible()
  await s.button('Header row: 1 · Name, Garden').click()
  await s.choose('3 · Task, Owner')
  await expect(s.column('Columns')).toContainText('Owner')
  await s.button('Create 2 tasks').click()
  await s.expectCards('To do', ['Sow', 'Reap'])
})

test('a file that cannot be imported says what to do', async ({ slipway: s }) => {
  await s.open()
  await openFile(s, 'backup.json', Buffer.from('{"format": "slipway"}'))
  await expect(s.column('Preview')).toContainText('Restore it instead')
  await openFile(s, 'gbk.csv', Buffer.from('b1eacce20ab5c7c2bc0a', 'hex'))
  await expect(s.column('Preview')).toContainText('Line 1 is not UTF-8')
  await s.button('Encoding: UTF-8').click()
  await s.choose('GB18030 / GBK')
  await expect(s.column('Preview')).toContainText('登录')
})

test('a large file shows its progress', async ({ slipway: s, page }) => {
  await s.open()
  await openFile(s, 'large.csv', Buffer.from(`Title,Notes\n${`Sow,${'seed '.repeat(100)}\n`.repeat(6000)}`))
  const progress = page.getByRole('progressbar', { name: 'Creating…' }).waitFor({ timeout: 30_000 })
  await page.route('**/ImportUpload', async (route) => {
    const response = await route.fetch()
    await progress // On a quick machine, the answer would come before the bar is seen.
    await route.fulfill({ response })
  })
  await s.button('Create 6,000 tasks').click()
  await progress
  await expect(s.toast).toContainText('Imported 6000 tasks', { timeout: 25_000 })
})

test('a board is exported from its menu, and a filtered view from the palette', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  const menu = page.getByRole('main').getByRole('button', { name: 'Board actions' })
  await menu.click()
  await s.choose('Export board', 'iCalendar of due dates…')
  await expect(s.toast).toContainText('None of these tasks has a due date')
  await menu.click()
  const board = await download(s, () => s.choose('Export board', 'CSV for spreadsheets…'))
  expect(board).toMatchObject({ name: 'Garden.csv', text: expect.stringMatching(/^\ufeffID,Title.*5,Shed/s) })

  await s.press('/')
  await page.keyboard.type('pond')
  await s.expectCards('To do', ['Pond'])
  await s.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('export this view as markdown')
  await expect(page.getByRole('option').first()).toContainText('Export this view as Markdown')
  await s.press('Enter')
  await expect(page.getByRole('dialog')).toContainText(/leaves out:Which list each task is in.*History/)
  const view = await download(s, () => s.press('Enter'))
  expect(view.text).toMatch(/# Garden\n\n- \[ \] Pond\n$/)
  await expect(s.toast).toContainText('Exported 1 task')
})
