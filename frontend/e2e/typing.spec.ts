import { renameSync } from 'node:fs'
import { expect, GARDEN, type Slipway, test } from './slipway'

const status = (s: Slipway) => s.button(/^(Saved|Saving…|Not saved|Stopped) ·/)

/** Holds back every save until the result is called. */
async function holdSaves(s: Slipway) {
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await s.page.route('**/EditTask', (route) => released.then(() => route.continue()))
  return release
}

/** Types a description while the command line stores another. */
async function clash(s: Slipway) {
  const release = await holdSaves(s)
  await s.button('Add a description').click()
  await s.field('Description').fill('Mine')
  s.cli(['edit', '1', '--description', 'Theirs'])
  release()
  await expect(s.toast).toContainText('was changed elsewhere')
  await expect(status(s)).toContainText('Not saved')
  await expect(s.field('Description')).toBeFocused()
  await s.press('Escape')
  await expect(s.page.getByRole('dialog')).toContainText(/What you typedMineThe other editTheirs/)
  await s.expectTask(1, { description: 'Theirs' })
}

test.beforeEach(async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.button('Beds').click()
})

test('the sidebar says Saved only once the typed text is in the file', async ({ slipway: s }) => {
  await s.button('Add a description').click()
  await expect(status(s)).toContainText('Saved')
  const release = await holdSaves(s)
  await s.press('x')
  expect(await status(s).textContent()).toContain('Saving…')
  release()
  await expect(status(s)).toContainText('Saved')
  expect(s.cli(['show', '1']).description).toBe('x')
})

test('typing without a pause is saved as it goes', async ({ slipway: s, page }) => {
  await s.button('Add a description').click()
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  for (let key = 0; key < 10; key++) {
    await s.press('x')
    await page.clock.runFor(400)
  }
  await s.expectTask(1, { description: expect.stringMatching(/^x+$/) })
})

test('a save that fails says so, and is tried again until it works', async ({ slipway: s, page }) => {
  await page.route('**/EditTask', (route) => route.abort())
  await s.field('Title').fill('Raised beds')
  await expect(status(s)).toContainText('Not saved')
  await page.unroute('**/EditTask')
  await s.expectTask(1, { title: 'Raised beds' })
  await expect(status(s)).toContainText('Saved')
})

test('text that was typed while the file was away is saved once it is back', async ({ slipway: s }) => {
  await expect(status(s)).toContainText('Saved')
  renameSync(s.file, `${s.file}.away`)
  await expect(status(s)).toContainText('Stopped')
  await s.field('Title').fill('Raised beds')
  await expect(s.toast).toContainText('has stopped writing')
  renameSync(`${s.file}.away`, s.file)
  await s.button('Open it again').click()
  await s.expectTask(1, { title: 'Raised beds' })
})

test('text that can never be saved is found from the sidebar, and can be given up', async ({ slipway: s, page }) => {
  await s.field('Title').fill('long '.repeat(120))
  await s.button('Close the task').click()
  await s.button('Dismiss').click()
  await status(s).click()
  await s.button('Review…').click()
  await expect(page.getByRole('dialog')).toContainText(/at most 500 characters.*long long/)
  await s.button('Discard my text').click()
  await expect(status(s)).toContainText('Saved')
  await s.expectTask(1, { title: 'Beds' })
})

test('a field with no unsaved change follows another edit, and writes nothing', async ({ slipway: s, page }) => {
  await s.button('Add a description').click()
  for (const [field, flag] of [
    ['Description', 'description'],
    ['Title', 'title'],
  ] as const) {
    await s.field(field).fill('Typed')
    await s.expectTask(1, { [flag]: 'Typed' })
    s.cli(['edit', '1', `--${flag}`, 'Newer'])
    await expect(s.field(field)).toHaveValue('Newer')
    await page.getByRole('heading', { name: 'Activity' }).click()
  }
  await expect(status(s)).toContainText('Saved')
  expect(s.cli(['show', '1'])).toMatchObject({ title: 'Newer', description: 'Newer' })
})

for (const passing of ['Beds', '']) {
  test(`a title that is “${passing}” between two keys is left alone by another edit`, async ({ slipway: s, page }) => {
    await page.clock.install()
    await page.clock.pauseAt(Date.now() + 60_000)
    await s.field('Title').fill('B')
    await s.field('Title').fill(passing)
    s.cli(['edit', '1', '--title', 'Borders'])
    await expect(page.getByRole('heading', { name: 'Borders' })).toBeAttached()
    await s.press('x')
    await expect(s.field('Title')).toHaveValue(`${passing}x`)
    await page.clock.resume()
    await s.button('Review…').click()
    await s.button('Keep both').click()
    await s.expectTask(1, { title: `Borders / ${passing}x` })
  })
}

test('a title that was typed back to what it was follows an edit that came meanwhile', async ({ slipway: s, page }) => {
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await s.field('Title').fill('B')
  await s.field('Title').fill('Beds')
  s.cli(['edit', '1', '--title', 'Borders'])
  await expect(page.getByRole('heading', { name: 'Borders' })).toBeAttached()
  await page.clock.resume()
  await expect(s.field('Title')).toHaveValue('Borders')
})

test('Escape keeps a title that an earlier edit saved at its second try', async ({ slipway: s, page }) => {
  await s.button('Close the task').click()
  await s.show('Table')
  await page.route('**/EditTask', (route) => route.abort())
  await s.button('Beds').press('F2')
  await s.field('New title').fill('Raised beds')
  await s.press('Enter')
  await expect(status(s)).toContainText('Not saved')
  await page.unroute('**/EditTask')
  await expect(status(s)).toContainText('Saved')
  await s.button('Raised beds').press('F2')
  await s.press('x', 'Escape', 'F2')
  await expect(s.field('New title')).toHaveValue('Raised beds')
  await s.expectTask(1, { title: 'Raised beds' })
})

test('a conflict stays on screen until the choice is saved, once', async ({ slipway: s, page }) => {
  await clash(s)
  const release = await holdSaves(s)
  await s.button('Keep both').press('Enter')
  await s.button('Keep mine').press('Enter')
  await expect(page.getByRole('dialog')).toBeVisible()
  release()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(s.button('Undo', s.toast)).toBeVisible()
  await s.expectTask(1, { description: 'Theirs\n\nMine' })
})

for (const [choice, kept, undone] of [
  ['Keep mine', 'Mine', 'Theirs'],
  ['Keep the other', 'Theirs', 'Mine'],
  ['Keep both', 'Theirs\n\nMine', 'Theirs'],
] as const) {
  test(`two edits are a conflict, and “${choice}” can be undone`, async ({ slipway: s }) => {
    await clash(s)
    await s.button(choice).click()
    await expect(status(s)).toContainText('Saved')
    await s.expectTask(1, { description: kept })
    await s.button('Undo', s.toast).click()
    await s.expectTask(1, { description: undone })
  })
}

test('a conflict that is put off keeps both texts', async ({ slipway: s, page }) => {
  await clash(s)
  await s.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(s.field('Description')).toHaveValue('Mine')
  await status(s).click()
  await expect(page.getByRole('dialog')).toContainText(/Mine.*Theirs/)
})
