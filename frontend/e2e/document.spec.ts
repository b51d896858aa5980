import { expectAccessible } from './axe'
import { expect, LARGE_PLAN, type Slipway, test } from './slipway'

const PRD = `# Parking

## Non-goals

- Valet service

## Extend a stay

Drivers stay longer from their phones.

- [x] Extend by up to one hour @ana
- [ ] Warn before the end
- [ ] Charge the difference @bo (1d)
`

const item = (s: Slipway, title: string) =>
  s.page.locator('[data-task-row][data-kind]').filter({ has: s.button(title) })

async function openDocument(s: Slipway, text = PRD) {
  await s.open(text)
  await s.press('5')
}

async function retype(s: Slipway, text: string) {
  await s.button('Edit').click()
  await expect(s.field('Text of the document')).toBeFocused()
  await s.press('ControlOrMeta+a')
  await s.page.keyboard.insertText(text)
}

test('an item is its task, and a filter dims the others', async ({ slipway: s, page }) => {
  await openDocument(s)
  await expect(
    page.getByRole('navigation', { name: 'Outline' }).getByRole('img', { name: '1 of 3 done' }),
  ).toBeVisible()
  await item(s, 'Warn before the end').getByText('Warn before the end').click()
  await expect(s.panel).toContainText('#3')
  await s.press('d')
  await s.expectTask(3, { done: true })
  await s.press('ArrowDown', 'w')
  await s.field('Due').fill('2087-03-01')
  await s.press('Enter')
  await expect(item(s, 'Charge the difference')).toContainText('Mar 1, 2087')
  await s.filter('assignee:bo')
  await expect(item(s, 'Warn before the end')).toHaveAttribute('data-dimmed', 'true')
  await expect(item(s, 'Charge the difference')).toHaveAttribute('data-dimmed', 'false')
  await expectAccessible(page)
})

test('a note is made a task, and a task a note', async ({ slipway: s }) => {
  await openDocument(s)
  await s.button('Make a task of “Valet service”').click()
  await expect(s.button('Valet service')).toBeFocused()
  await s.button('Warn before the end').focus()
  await s.press('Shift+N')
  await s.expectTask(3, { trashed: true })
  await s.press('ControlOrMeta+z')
  await expect(item(s, 'Warn before the end')).toBeVisible()
})

test('an edit is reviewed with its price, outdates finished work, and is kept as a version', async ({
  slipway: s,
  page,
}) => {
  s.cli(['import', '-'], PRD)
  s.cli(['milestone', 'add', 'Beta', '--due', '+1d'])
  s.cli(['edit', '1', '--milestone', 'Beta'])
  await openDocument(s, '')
  await retype(
    s,
    `${PRD.replace('one hour', 'four hours').replace('- Valet', '- Car wash\n- Valet')}- [ ] Vibrate @bo (9d)\n`,
  )
  await s.restart()
  await expect(s.field('Text of the document')).toContainText('Vibrate')
  await s.press('ControlOrMeta+Enter')
  const price = page.getByRole('region', { name: 'What this costs' })
  await expect(price).toContainText(/1 finished task now outdated.*bo gains 1 task, 9d.*Beta moves from/)
  await expect(page.getByRole('list', { name: 'Changes' })).toContainText(/1 change to the notes.*Car wash/)
  await expectAccessible(page)
  await s.button('Apply 2 changes').click()

  await s.button('1 changed after it was done').click()
  await expect(s.button('Extend by up to four hours')).toBeFocused()
  await expect(item(s, 'Warn before the end')).toHaveAttribute('data-dimmed', 'true')
  await item(s, 'Extend by up to four hours').getByText('Changed after it was done').click()
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(s.panel.locator('del')).toHaveText('one hour')
  await expectAccessible(page)
  await expect(s.panel.getByRole('region', { name: 'What version 2 cost' })).toContainText('bo gains')
  await s.button('Add a follow-up').click()
  await expect(item(s, 'Follow up: Extend by up to four hours')).toContainText('on the board only')
  await s.expectTask(2, { outdated: false, done: true })

  await s.button('Compare').click()
  await expect(page.getByRole('menu')).toHaveText(/^Version 1[^V]*$/)
  await s.choose(/^Version 1/)
  await expect(page.getByRole('list', { name: 'Changes from version 1 to 2' }).locator('del')).toHaveText(['one hour'])
  await expectAccessible(page)
  await s.button('Back to the newest').click()
  await s.button(/^Version 2/).click()
  await s.choose(/^Version 1/)
  await expect(page.getByRole('list', { name: 'Parking' })).toContainText('up to one hour')
})

test('a discarded edit can be brought back', async ({ slipway: s }) => {
  await openDocument(s)
  await retype(s, 'Something else')
  await s.button('Discard').click()
  await expect(item(s, 'Warn before the end')).toBeVisible()
  await s.button('Undo', s.toast).click()
  await expect(s.field('Text of the document')).toHaveText('Something else')
})

test('an edit ends where it was typed, and undoing it makes it a draft again', async ({ slipway: s }) => {
  await openDocument(s, `# Long\n\n${Array.from({ length: 80 }, (_, i) => `- [ ] Step ${i}\n`).join('')}`)
  await s.button('Edit').click()
  const text = s.field('Text of the document')
  await expect(text).toBeFocused()
  await s.press('ControlOrMeta+End')
  await s.page.keyboard.insertText('- [ ] Celebrate')
  await s.press('ControlOrMeta+Enter')
  await s.button('Apply 1 change').click()
  await expect(s.button('Celebrate')).toBeFocused()
  await expect(s.button('Celebrate')).toBeInViewport({ ratio: 1 })
  await s.press('ControlOrMeta+z')
  await expect(text).toContainText('Celebrate')
  await s.button('Redo', s.toast).click()
  await expect(s.button('Celebrate')).toBeFocused()
  await s.press('ControlOrMeta+z')
  await expect(text).toContainText('Celebrate')
  await s.restart()
  await expect(text).toContainText('Celebrate')
})

test('a table of work keeps all its columns, in line', async ({ slipway: s, page }) => {
  await openDocument(
    s,
    '# Shop\n\n## Pay\n\n| Task | Priority | Owner | Note |\n|---|---|---|---|\n| Card | P0 | Ana | Visa first |\n| Pay on delivery | P2 | | |\n',
  )
  await expect(item(s, 'Card').locator('[title]:has(p)')).toHaveText(['Card', 'P0', 'Ana', 'Visa first'])
  const cells = page.getByTitle('Priority', { exact: true })
  await expect(cells).toHaveText(['Priority', 'P0', 'P2'])
  expect(new Set(await cells.evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().left))).size).toBe(1)
  await s.button('Pay').focus()
  await s.press('Shift+X')
  await expect(page.getByRole('navigation', { name: 'Outline' })).toHaveText(/PayWon.t do/)
  await expectAccessible(page)
})

test('the focused task is wholly in view after a change to this view', async ({ slipway: s }) => {
  const steps = Array.from({ length: 60 }, (_, i) => `- [ ] Step ${i}\n  ${'It takes many words. '.repeat(12)}\n`)
  await s.open(`# Long\n\n${steps.join('')}`)
  await s.button('Step 0').focus()
  for (let i = 1; i <= 20; i++) {
    await s.press('ArrowDown')
    await expect(s.button(`Step ${i}`)).toBeFocused()
  }
  await s.press('5')
  await expect(item(s, 'Step 20')).toContainText('many words')
  await expect(item(s, 'Step 20')).toBeInViewport({ ratio: 0.98 })
})

test('a requirement shows the tasks that cite it, and those with none are listed', async ({ slipway: s, page }) => {
  s.cli(['import', '-'], '# Spec\n## Requirements\n- FR-1 List the boats\n- FR-2 Send a receipt\n')
  s.cli(['import', '-', '--board', 'Spec'], '# Tasks\n- [x] T001 Query boats (FR-1)\n- [ ] T002 Draw boats (FR-1)\n')
  await openDocument(s, '')
  await expect(item(s, 'List the boats').getByRole('img', { name: /1 of the 2 tasks/ })).toBeVisible()
  await expect(page.getByRole('list', { name: 'Requirements with no task' })).toHaveText('FR-2Send a receipt')
  await item(s, 'List the boats').getByText('List the boats').click()
  await expect(s.panel.getByRole('list', { name: 'Tasks that cite it' }).getByRole('listitem')).toHaveCount(2)
})

test('a long document draws only what is in view', async ({ slipway: s, page }) => {
  await openDocument(s, LARGE_PLAN)
  await item(s, 'Plant seed 1').hover()
  await expect(async () => {
    await page.mouse.wheel(0, 1e6)
    await expect(s.button('Plant seed 9999')).toBeVisible({ timeout: 1000 })
  }).toPass()
  expect(await page.locator('*').count()).toBeLessThan(3000)
})

test('so does a long table', async ({ slipway: s, page }) => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `| Plant seed ${i} | P1 | Open | Deep |\n`)
  await openDocument(s, `# Beds\n\n| Task | Priority | Status | Note |\n|---|---|---|---|\n${rows.join('')}`)
  await expect(item(s, 'Plant seed 1')).toContainText('Deep')
  expect(await page.locator('*').count()).toBeLessThan(3000)
})

test('a filter brings its first match into view', async ({ slipway: s }) => {
  const items = Array.from({ length: 80 }, (_, n) => `- [ ] Plant seed ${n}\n`).join('')
  await s.open(`# Garden\n${items}- [ ] Dig the pond\n`)
  await s.show('Document')
  await expect(item(s, 'Plant seed 0')).toBeVisible()
  await s.filter('pond')
  await expect(item(s, 'Dig the pond')).toBeInViewport()
})
