import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, GARDEN, type Slipway, test } from './slipway'

const status = (s: Slipway) => s.button(/^(Saved|Saving…|Stopped) ·/)

async function download(s: Slipway, name: string) {
  const [file] = await Promise.all([s.page.waitForEvent('download'), s.button(name).click()])
  return readFileSync(await file.path())
}

const restoreFrom = (s: Slipway, name: string, content: Buffer) => s.chooseFile('Restore from a file…', name, content)

test('a copy of the file alone has the last edit once the sidebar says Saved', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.drag(s.card('Pond'), s.column('Doing'))
  await s.expectTask(4, { list: 'Doing' })
  await expect(status(s)).toContainText('Saved')
  copyFileSync(s.file, `${s.file}.copy`)
  expect(s.cli(['show', '4', '--db', `${s.file}.copy`]).list).toBe('Doing')
  await expect(status(s)).toContainText('backed up', { timeout: 20_000 })
})

test('a backup is made, previewed and restored, and the restore is reversed', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.search('back up now')
  await expect(s.toast).toContainText('Backed up, and checked')
  s.cli(['add', 'Rake', '--board', 'Yard'])
  await status(s).click()
  await page.getByRole('radio', { name: 'Dark' }).check()

  await s.button(/^Restore .* Made by you$/).click()
  await expect(page.getByRole('dialog')).toContainText(/1 board · 5 tasks.*Garden.*now \(2 boards · 6 tasks\)/)
  await s.button('Restore').click()
  await expect(s.button('Yard')).toBeHidden()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')

  await s.button('Go back…').click()
  await s.button('Restore').click()
  await expect(s.button('Yard')).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})

test('a backup is searched before it is restored, and Ctrl+Z then offers to go back', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(GARDEN)
  await s.button('Create 5 tasks').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  s.cli(['backup', `${s.file}.copy`])
  s.cli(['add', 'Rake'])
  s.cli(['restore', `${s.file}.copy`])
  await expect(s.card('Rake')).toBeHidden()
  await s.button('New task').focus()

  await s.press('ControlOrMeta+z')
  await expect(s.toast).toContainText('Undo stops at a restore')
  expect(s.titles('is:top')).toEqual(['Beds', 'Pond', 'Shed'])
  await s.button('Go back…').click()
  await s.field('Search this backup').fill('rake')
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['#6RakeMissing nowGarden'])
  await s.field('Search this backup').fill('spade')
  await expect(page.getByRole('dialog')).toContainText('No task matches')
  await s.button('Restore').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed', 'Rake'])
})

test('a downloaded copy and a JSON export restore, and anything else is refused', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.button('Settings').click()
  const copies = {
    'a.db': await download(s, 'Save a copy…'),
    'a.json': await download(s, 'Export everything as JSON…'),
  }
  for (const [name, content] of Object.entries(copies)) {
    s.cli(['board', 'trash', 'Garden'])
    await expect(s.button('Garden')).toBeHidden()
    await restoreFrom(s, name, content)
    await s.button('Restore').click()
    await expect(s.button('Garden')).toBeVisible()
  }
  await restoreFrom(s, 'cut.db', copies['a.db'].subarray(0, 9000))
  await expect(page.getByRole('alert')).toContainText('cut.db is damaged')
  await expect(s.button('Restore')).toBeDisabled()
})

test('a restore from the command line shows in the open page', async ({ slipway: s }) => {
  await s.open(GARDEN)
  s.cli(['backup', `${s.file}.copy`])
  s.cli(['trash', '1', '4'])
  await s.expectCards('To do', ['Shed'])
  s.cli(['restore', `${s.file}.copy`])
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await s.drag(s.card('Pond'), s.column('Doing'))
  await s.expectTask(4, { list: 'Doing' })
})

test('when the file is copied over, writing stops, the typed text stays, and it can be opened again', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  s.cli(['backup', `${s.file}.copy`])
  s.cli(['trash', '1'])
  await s.expectCards('To do', ['Pond', 'Shed'])
  await s.button('New task').click()
  await s.field('Title of the new card').fill('Gate')
  await expect(status(s)).toContainText('Saved')
  writeFileSync(s.file, readFileSync(`${s.file}.copy`))

  await expect(page.getByRole('alert')).toContainText('was replaced while Slipway had it open')
  await s.press('Enter')
  await expect(s.toast).toContainText('has stopped writing')
  await expect(s.field('Title of the new card')).toHaveValue('Gate\n')
  await s.button('Open it again').click()
  await expect(page.getByRole('alert')).toBeHidden()
  await s.field('Title of the new card').press('Enter')
  await s.expectCards('To do', ['Gate', 'Beds', 'Pond', 'Shed'])
})

test('emptying the trash says that an archived subtask stays, and it does', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  s.cli(['archive', '2'])
  s.cli(['trash', '1'])
  await s.button('Trash').click()
  await s.button('Empty the trash').click()
  await expect(page.getByRole('dialog')).toContainText(/2 tasks go in all.*archived task in it stays/)
  await s.button('Delete for good', page.getByRole('dialog')).click()
  await expect.poll(() => s.titles('is:archived')).toEqual(['Dig'])
})
