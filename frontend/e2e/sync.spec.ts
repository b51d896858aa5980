import { expectAccessible } from './axe'
import { expect, test } from './slipway'

const FIRST =
  '# Garden\n## Beds\n- [ ] T001 Dig\n- [ ] Sow the beans\n- [ ] Weed\n- [ ] Rest\n## Pond\n- [ ] Line\n- [ ] Fill\n'
const SECOND =
  '# Garden\n## Beds\n- [x] T001 Dig deep\n- [ ] Sow the runner beans\n- [ ] Hoe\n- [ ] Fill\n## Pond\n- [ ] Line\n## Shed\n- [ ] Paint\n'

test('a pasted version is reviewed, applied as one step and undone', async ({ slipway: s, page }) => {
  await s.open(FIRST)
  s.cli(['edit', '2', '--title', 'Dig here'])
  const before = s.cli(['list'])
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(SECOND)

  await expect(page.getByTestId('conflicts')).toContainText('Dig deep')
  await expect(page.getByTestId('added')).toHaveText([/Hoe/, /Shed/, /Paint/])
  await expect(page.getByTestId('changed').last().locator('ins')).toHaveText('runner ')
  await expect(page.getByTestId('moved')).toContainText('UnderPond Beds')
  await expectAccessible(page)
  await s.button('It became…').first().click()
  await page.getByRole('option', { name: /Hoe/ }).click()
  await expect(page.getByTestId('removed')).toHaveText([/Rest/])
  await page.getByRole('checkbox', { name: 'Shed' }).uncheck()
  await expect(page.getByRole('checkbox', { name: 'Paint' })).not.toBeChecked()
  expect(s.cli(['list'])).toEqual(before)

  await expect(s.button(/^Apply/)).toBeEnabled()
  await s.press('ControlOrMeta+Enter')
  await expect(s.toast).toContainText('Synced')
  expect(s.titles()).toEqual(['Beds', 'Dig here', 'Sow the runner beans', 'Hoe', 'Fill', 'Rest', 'Pond', 'Line'])
  await s.expectTask(4, { title: 'Hoe' })
  await s.press('ControlOrMeta+z')
  await expect.poll(() => s.cli(['list'])).toEqual(before)
})

test('what a sync leaves undecided is settled in the panel, beside the passage', async ({ slipway: s }) => {
  await s.open(FIRST)
  s.cli(['edit', '2', '--title', 'Dig here'])
  s.cli(['sync', '-'], SECOND)
  await s.search('#2')
  await s.panel.getByText('In the document', { exact: true }).click()
  await expect(s.panel.getByText('- [x] T001 Dig deep')).toBeVisible()
  await s.button('Take the document’s').click()
  await s.expectTask(2, { title: 'Dig deep', done: true })

  await s.search('#5')
  await s.button('Move to trash', s.panel).click()
  await s.expectTask(5, { trashed: true })
  await s.search('#4')
  await s.button('Keep it').click()
  await s.expectTask(4, { removed: false })
})

test('importing a document that a board follows offers a sync', async ({ slipway: s, page }) => {
  await s.open(FIRST)
  await expect(s.card('Beds')).toBeVisible()
  await s.paste(`${FIRST}- [ ] Stock\n`)
  await s.button('Sync instead').click()
  await s.button('Apply 1 change').click()
  await s.expectTask(9, { title: 'Stock', parent: 6 })
  await s.button('Import PRD').click()
  await expect(page.getByText('Start with a PRD')).toBeVisible()
})

test('the focus starts on the first change, and follows a join and a separation', async ({ slipway: s, page }) => {
  const box = (name: string) => page.getByRole('checkbox', { name, exact: true })
  await s.open(FIRST)
  s.cli(['edit', '2', '--title', 'Dig here'])
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(SECOND)
  const undecided = page.getByTestId('conflicts').getByRole('radio').first()
  await expect(undecided).toBeFocused()
  await s.press('ArrowDown')
  await expect(box('Hoe')).toBeFocused()
  await expect(undecided).toBeChecked()
  await s.press('ArrowDown', 'Space', 'ArrowDown')
  await expect(box('Paint')).toBeDisabled()
  await expect(page.getByTestId('changed').first().getByRole('checkbox')).toBeFocused()
  await s.press('ArrowUp')
  await expect(box('Shed')).toBeFocused()

  await s.button('It became…').first().press('Enter')
  await page.getByRole('option', { name: /Hoe/ }).click()
  await expect(page.getByTestId('changed').getByRole('checkbox', { name: 'Hoe' })).toBeFocused()
  await s.button('Separate them', page.getByTestId('changed').filter({ hasText: 'Hoe' })).press('Enter')
  await expect(page.getByTestId('added').getByRole('checkbox', { name: 'Hoe' })).toBeFocused()
})

test('Up and Down reach changes that are out of view', async ({ slipway: s, page }) => {
  const box = (n: number) => page.getByRole('checkbox', { name: `Fish ${n}`, exact: true })
  await s.open(FIRST)
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(FIRST + Array.from({ length: 80 }, (_, n) => `- [ ] Fish ${n}\n`).join(''))
  await expect(box(0)).toBeFocused()
  await s.press(...Array(45).fill('ArrowDown'))
  await expect(box(45)).toBeFocused()
  await expect(box(45)).toBeInViewport()
  await s.press(...Array(46).fill('ArrowUp'))
  await expect(box(0)).toBeFocused()
  await expect(box(0)).toBeInViewport()

  // On a busy machine, several keys arrive before the list has scrolled.
  await page.evaluate(async () => {
    for (let key = 0; key < 35; key++) {
      document.activeElement?.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'ArrowDown', code: 'ArrowDown', bubbles: true }),
      )
      await Promise.resolve()
    }
  })
  await expect(box(35)).toBeFocused()
})

test('a rewritten title is shown whole, the old and then the new', async ({ slipway: s, page }) => {
  await s.open('# Shop\n- [ ] T001 Refund an order\n- [ ] T002 Ship\n')
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste('# Shop\n- [ ] T001 Give money back\n- [ ] T002 Ship\n')
  await expect(page.getByTestId('changed').locator('del, ins')).toHaveText(['Refund an order', 'Give money back'])
})

test('a version finds its own document among several, unless one was chosen', async ({ slipway: s, page }) => {
  s.cli(['import', '-'], FIRST)
  s.cli(['import', '-', '--board', 'Garden'], '# Kitchen\n- [ ] Cook\n')
  await s.open()
  await s.button('Sync').click()
  const chosen = s.button(/^Document: /)
  await expect(chosen).toContainText('Kitchen')
  await s.paste(`${FIRST}- [ ] Stock\n`)
  await expect(page.getByTestId('added')).toHaveText([/Stock/])
  await expect(chosen).toContainText('Garden')

  await s.paste('# Neither\n- [ ] Cook\n- [ ] Wash\n')
  await expect(page.getByTestId('added')).toHaveText([/Wash/])
  await expect(chosen).toContainText('Kitchen')

  await chosen.click()
  await s.choose(/^Garden/)
  await expect(page.getByRole('menu')).toBeHidden()
  await s.paste('# Kitchen\n- [ ] Cook\n- [ ] Dry\n')
  await s.button('Review it anyway').click()
  await expect(page.getByTestId('added')).toHaveText([/Dry/])
  await expect(page.getByTestId('removed').first()).toContainText('Beds')
  await expect(chosen).toContainText('Garden')
})

test('a doubtful match can be separated, and a likely one is offered', async ({ slipway: s, page }) => {
  await s.open('# Garden\n- T001 Dig\n- T002 Sow\n- Rake up the fallen leaves\n- Rest\n')
  await s.button('Sync').click()
  await s.paste('# Garden\n- T001 Dig\n- T002 Water\n- Rest\n- Buy a hose\n- Burn the leaves\n')
  await expect(page.getByTestId('changed')).toContainText('Same item?')
  await expect(page.getByTestId('removed')).toContainText('Did it become “Burn the leaves”?')
  await expectAccessible(page)
  await s.button('Separate them').click()
  await expect(page.getByTestId('removed')).toHaveText([/Sow/, /Rake/])
  await s.button('Yes, keep its task').last().click()
  await expect(page.getByTestId('added')).toHaveText([/Water/, /Buy a hose/])
  await s.button(/^Apply/).click()
  await s.expectTask(2, { title: 'Sow', removed: true })
  await s.expectTask(3, { title: 'Burn the leaves' })
})

test('an unrelated file in another encoding is read, and asked about first', async ({ slipway: s, page }) => {
  await s.open(FIRST)
  await s.button('Sync').click()
  await s.chooseFile(/^Open/, '计划.txt', Buffer.from('2d20b5c7c2bc', 'hex'))
  await expect(page.getByRole('alert')).toContainText('Line 1 is not UTF-8')
  await s.button('Encoding: UTF-8').click()
  await s.choose('GB18030 / GBK')
  await expect(page.getByText('This looks like another document')).toBeVisible()
  await s.button('Review it anyway').click()
  await expect(page.getByTestId('added')).toContainText('登录')

  await s.paste('- Invoice\n- Tax\n')
  await s.button('Import it as a new board').click()
  await expect(s.button('Create 2 tasks')).toBeVisible()
})

test('a milestone’s new date is declined by keyboard, and a later one can be taken', async ({ slipway: s, page }) => {
  const plan = (due: string) =>
    `# Garden\n- [ ] Dig (milestone: Beta)\n\n## Background\n| Milestone | Date |\n|---|---|\n| Beta | ${due} |\n`
  await s.open(plan('2037-03-01'))
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(plan('2037-03-08'))
  await expect(page.getByTestId('milestones').locator('ins')).toContainText('Mar 8')
  await expect(page.getByRole('checkbox', { name: 'Beta' })).toBeFocused()
  await expectAccessible(page)
  await s.press('Space')
  await expect(s.button('Take this version')).toBeEnabled()
  await s.press('ControlOrMeta+Enter')
  await expect(s.toast).toContainText('Synced')
  expect(s.cli(['milestone', 'list'])).toMatchObject([{ name: 'Beta', due: '2037-03-01' }])

  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(plan('2037-03-15'))
  await expect(page.getByTestId('contestedDates')).toContainText('Mar 15')
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Take the document’s' }).check()
  await s.button('Apply 1 change').click()
  await expect.poll(() => s.cli(['milestone', 'list'])).toMatchObject([{ name: 'Beta', due: '2037-03-15' }])
})
