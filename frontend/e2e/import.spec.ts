import { expect, GARDEN, test } from './slipway'

test('a paste becomes a board, in one step that can be undone', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(`${GARDEN}## Non-goals\n- A swimming pool\n`)
  await expect(page.getByText('3 tasks · 2 subtasks · 1 kept as a note')).toBeVisible()
  await s.button('Create 5 tasks').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])

  await s.press('5')
  await expect(page.getByRole('list', { name: 'Garden' }).getByText('A swimming pool')).toBeVisible()
  await s.press('ControlOrMeta+z')
  await expect(page.getByRole('heading', { name: 'Paste a PRD, get a board' })).toBeVisible()
})

test('one line pasted is not a document', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.card('Beds').waitFor()
  await s.paste('Just a phrase\n')
  await s.press('n')
  await expect(s.field('Title of the new card')).toBeFocused()
})

test('depth, mode, board and list shape the import', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.paste('## Gate\n- Hinges\n  - Oil them\n')
  await page.getByRole('radio', { name: '2', exact: true }).check()
  await page.getByRole('radio', { name: 'Flat, by section' }).check()
  await s.button('Board: New board').click()
  await s.choose('Garden')
  await s.button('List: To do').click()
  await s.choose('Doing')
  await expect(page.getByText('2 tasks · 1 item folded into a description')).toBeVisible()
  await s.press('ControlOrMeta+Enter')
  await s.expectCards('Doing', ['Gate', 'Hinges'])
  expect(s.titles('oil')).toEqual(['Hinges'])
})

test('duplicates are flagged and skipped, unless ticked', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  await s.paste(`${GARDEN}- Roof\n`)
  await expect(page.getByText('Already on the board as #4')).toBeVisible()
  await expect(page.getByText('New under #5')).toBeVisible()
  await page.getByRole('checkbox', { name: 'Pond' }).click()
  await s.button('Create 2 tasks').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed', 'Pond'])
})

test('a click changes a role for the whole subtree, and follows its row through edits', async ({
  slipway: s,
  page,
}) => {
  await s.open()
  await s.paste('## Background\n- Slugs\n## Beds\n- Dig\n## Pond\n')
  const box = (name: string) => page.getByRole('checkbox', { name })
  await expect(page.getByText('Note: context')).toHaveCount(1)
  await box('Background').click()
  await expect(box('Slugs')).toBeChecked()
  await box('Beds').click()
  await expect(box('Dig')).not.toBeChecked()

  await s.field('Document').click()
  await s.press('ControlOrMeta+Home')
  await page.keyboard.type('## Gate\n')
  await s.button('Create 4 tasks').click()
  await s.expectCards('To do', ['Gate', 'Background', 'Pond'])
})

test('a row and its source select each other', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste('## Beds\nBy the wall.\n## Pond\nWith frogs.\n')
  await s.button('Beds').click()
  await expect(s.field('Document').locator('[data-selected]')).toHaveText(['## Beds', 'By the wall.'])
  await s.field('Document').getByText('With frogs.').click()
  await expect(page.getByRole('list').locator('[data-selected=true]')).toContainText('Pond')
  await expect(s.field('Document')).toBeFocused()
})

test('by keyboard, a title is corrected and one section is taken alone', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(GARDEN)
  await expect(s.button('Create 5 tasks')).toBeVisible()
  await s.press('Tab')
  await expect(page.getByRole('checkbox', { name: 'Beds' })).toBeFocused()
  await s.press('s')
  await expect(page.getByText('Only “Beds”')).toBeVisible()
  await s.press('ArrowDown', 'Enter')
  await page.keyboard.type(' deep')
  await s.press('Enter')
  await expect(page.getByRole('checkbox', { name: 'Dig deep' })).toBeFocused()
  await s.press('ArrowDown', 'Space')
  await s.button('Create 2 tasks').click()
  await expect.poll(s.titles).toEqual(['Beds', 'Dig deep'])
})

test('a warning names its line and leads there', async ({ slipway: s }) => {
  await s.open()
  await s.paste('- Dig\n- Sow due: 2027-02-30\n')
  await s.button(/^Line 2: .*2027-02-30/).click()
  await expect(s.field('Document').locator('[data-selected]')).toHaveText('- Sow due: 2027-02-30')
})

test('rich text arrives as Markdown, and Markdown from an editor as it is', async ({ slipway: s }) => {
  await s.open()
  await s.paste('Beds\nDig', '<h2 style="color: green">Beds</h2><ul><li>Dig</li></ul>')
  const lines = s.field('Document').locator('.cm-line')
  await expect(lines).toContainText(['## Beds', '- Dig'])
  await s.press('ControlOrMeta+a')
  await s.paste(
    '* Sow_1\n* Reap',
    '<div style="font-family: monospace; white-space: pre"><div><b>* Sow_1</b></div><div>* Reap</div></div>',
  )
  await expect(lines).toHaveText(['* Sow_1', '* Reap'])
})

test('prose is refused with the reason, and stays', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste('We should talk.\nMaybe on Monday.')
  await expect(page.getByText(/No tasks were found/)).toBeVisible()
  await expect(s.button('Nothing to create')).toBeDisabled()
  await s.button('Cancel').click()
  await s.button('Import PRD').click()
  await expect(s.field('Document')).toContainText('Maybe on Monday.')
})

test('a file that cannot be read says why, and keeps the text', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(GARDEN)
  const choose = (name: string, content: Buffer) => s.chooseFile('Open…', name, content)
  await choose('spec.pdf', Buffer.from('%PDF-1.7'))
  await expect(page.getByRole('alert')).toContainText('copy its content and paste it')
  await choose('huge.md', Buffer.alloc(10 * 2 ** 20, 'a'))
  await expect(page.getByRole('alert')).toContainText('limit of 8 MB')
  await choose('计划.txt', Buffer.from('2d20b5c7c2bc', 'hex'))
  await expect(page.getByRole('alert')).toContainText('Line 1 is not UTF-8')
  await expect(s.field('Document')).toContainText('## Beds')

  await s.button('Encoding: UTF-8').click()
  await s.choose('GB18030 / GBK')
  await s.button('Create 1 task').click()
  await s.expectCards('To do', ['登录'])
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('计划')
})

test('a dropped file opens the import page', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['\ufeff- Gate\r\n- Path\r\n'], 'more.md'))
    return transfer
  })
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
  await expect(s.button('Create 2 tasks')).toBeVisible()
})

test('ten thousand rows are previewed and shown with few elements', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(Array.from({ length: 10_000 }, (_, n) => `- Plant seed ${n}`).join('\n'))
  await expect(s.button('Create 10,000 tasks')).toBeEnabled()
  await s.press('ControlOrMeta+End')
  await expect(page.getByRole('checkbox', { name: 'Plant seed 9999' })).toBeVisible()
  expect(await page.locator('*').count()).toBeLessThan(1500)

  await s.button('Create 10,000 tasks').click()
  await s.card('Plant seed 0').hover()
  await page.mouse.wheel(0, 1_000_000)
  await expect(s.card('Plant seed 9999')).toBeAttached()
  expect(await page.locator('*').count()).toBeLessThan(1500)
})

test('a later paste arrives once, and a board of the same name is not joined unnoticed', async ({
  slipway: s,
  page,
}) => {
  await s.open()
  await s.paste(GARDEN)
  await s.button('Create 5 tasks').click()
  await s.expectCards('To do', ['Beds', 'Pond', 'Shed'])
  await s.paste('# Garden\n- Gate\n- Path')
  await expect(s.field('Document').locator('.cm-line')).toHaveText(['# Garden', '- Gate', '- Path'])
  await s.button('Use a new board').click()
  await s.button('Create 2 tasks').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Garden 2')
})

test('Ctrl+Z undoes a choice and leaves the boards alone, and the draft outlives a restart', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  await s.drag(s.card('Pond'), s.column('Doing'))
  await s.paste('- Gate\n- Path\n- Wall\n')
  for (const name of ['Gate', 'Path']) await page.getByRole('checkbox', { name }).click()
  await expect(s.button('Create 1 task')).toBeVisible()
  await s.press('ControlOrMeta+z')
  await expect(s.button('Create 2 tasks')).toBeVisible()
  await s.expectTask(4, { list: 'Doing' })

  await s.restart()
  await s.press('i')
  await expect(s.button('Create 2 tasks')).toBeVisible()
})

test('doubted rows are counted, and stepped through by key', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste('## Overview\n## Users\n- Nurses\n## Orders\n## Risks\n## Market\n- Stalls\n## Stock\n')
  await expect(page.getByText('2 rows are worth a look')).toBeVisible()
  await s.press('F8')
  await expect(page.getByRole('checkbox', { name: 'Users' })).toBeFocused()
  await s.press('Space')
  await expect(page.getByText('1 row is worth a look')).toBeVisible()
  await s.press('n')
  await expect(page.getByRole('checkbox', { name: 'Market' })).toBeFocused()
})

test('all like this is remembered for later documents, and forgotten in Settings', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste('# Yard\n## Mow\n- Fetch tools\n## Rake\n- Fetch tools\n')
  await page.getByRole('checkbox', { name: 'Fetch tools' }).first().click()
  await expect(s.button('All like this (1 more)')).toBeVisible()
  await s.press('a')
  await s.button('Create 2 tasks').click()
  await s.expectCards('To do', ['Mow', 'Rake'])

  const roof = '# Roof\n- Tile it\n- Fetch tools\n'
  expect(s.cli(['import', '-', '--dry-run'], roof).created).toBe(1)
  await s.press('ControlOrMeta+,')
  await s.button('Forget the choice for “Fetch tools”').click()
  await expect(page.getByText('Choices that imports remember')).toBeHidden()
  expect(s.cli(['import', '-', '--dry-run'], roof).created).toBe(2)
})

test('text with no list offers a task for each line or paragraph', async ({ slipway: s }) => {
  await s.open()
  await s.paste('Buy seeds\nand bulbs\n\nDig')
  await s.button('A task for each line').click()
  await expect(s.button('Create 3 tasks')).toBeVisible()
  await s.button('Read only headings and lists').click()
  await s.button('A task for each paragraph').click()
  await s.button('Create 2 tasks').click()
  await s.expectCards('To do', ['Buy seeds and bulbs', 'Dig'])
})

test('another document starts from the default name and depth', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(GARDEN)
  await s.field('Board name').fill('Yard')
  await page.getByRole('radio', { name: '1', exact: true }).check()
  await s.button('Cancel').click()
  await s.paste('# Roof\n## Tiles\n- Order them\n')
  await s.button('Create 2 tasks').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Roof')
})
