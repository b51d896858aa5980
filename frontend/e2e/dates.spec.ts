import { barOf, DAY_WIDTH, pull } from './gantt'
import { expect, GARDEN, test } from './slipway'

// The clocks go forward in Los Angeles, and back in Auckland, on these Sundays.
for (const [timezoneId, sunday] of Object.entries({
  'America/Los_Angeles': '2027-03-14',
  'Pacific/Auckland': '2027-04-04',
})) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId })
    const day = (offset: number) => new Date(Date.parse(sunday) + offset * 86_400_000).toISOString().slice(0, 10)

    test.beforeEach(async ({ slipway: s, page }) => {
      await page.clock.install({ time: `${day(-2)}T12:00:00Z` })
      await s.open(GARDEN)
      s.cli(['edit', '2', '--start', day(-3), '--due', day(-1)])
      s.cli(['edit', '3', '--due', day(1)])
    })

    test('Gantt bars move and resize by whole days across a clock change', async ({ slipway: s }) => {
      await s.show('Gantt')
      await pull(s, barOf(s, 'Dig'), 2)
      await s.expectTask(2, { start: day(-1), due: day(1) })
      await pull(s, barOf(s, 'Dig').locator('[data-side=end]'), 3)
      await s.expectTask(2, { start: day(-1), due: day(4) })
      await pull(s, barOf(s, 'Dig').locator('[data-side=start]'), 2)
      await s.expectTask(2, { start: day(1), due: day(4) })

      const leftOf = async (title: string) => (await barOf(s, title).boundingBox())?.x
      await expect.poll(async () => (await leftOf('Beds')) === (await leftOf('Dig'))).toBe(true)
      await pull(s, barOf(s, 'Beds'), -3)
      await s.expectTask(2, { start: day(-2), due: day(1) })
      await s.expectTask(3, { start: '', due: day(-2) })
      await s.press('ControlOrMeta+z')
      await s.expectTask(2, { start: day(1), due: day(4) })
      await s.expectTask(3, { due: day(1) })
    })

    test('a calendar card keeps its length across a clock change, and goes to and from the tray', async ({
      slipway: s,
    }) => {
      await s.show('Calendar')
      await s.drop(s.button('Dig', s.day(day(-1))), s.day(day(3)))
      await s.expectTask(2, { start: day(1), due: day(3) })
      await s.drop(s.button('Pond'), s.day(sunday))
      await s.expectTask(4, { start: '', due: sunday })
      await s.drop(s.button('Dig'), s.column('No date'))
      await s.expectTask(2, { start: '', due: '' })
    })

    test('a drag on the board or in the table leaves the dates alone', async ({ slipway: s }) => {
      await s.drag(s.card('Beds'), s.column('Doing'))
      await s.show('Table')
      await s.drag(s.button('Dig'), s.row('Pond'), 0.2, 0.2)
      await s.expectTask(2, { parent: null, list: 'To do', start: day(-3), due: day(-1) })
    })
  })
}

test.describe('in March 2027', () => {
  test.beforeEach(async ({ slipway: s, page }) => {
    await page.clock.install({ time: new Date(2027, 2, 1, 12) })
    await s.open(GARDEN)
  })

  test('an empty chart offers a schedule, which follows the working days and is one step', async ({
    slipway: s,
    page,
  }) => {
    await s.button('Settings').click()
    await s.button('Add', page.getByRole('group', { name: 'Days off' })).click()
    await expect(s.button('Monday, March 1, 2027')).toBeFocused()
    await s.press('ArrowRight', 'Enter', 'Escape')
    await s.button('Wed').click()
    await s.button('Garden').click()
    await s.show('Gantt')
    await s.button('Schedule the tasks…').click()
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /Dig.*Mar 1/,
      /Sow.*Mar 4/,
      /Pond.*Mar 5/,
      /Shed.*Mar 8/,
    ])
    await expect(s.button('Date 4 tasks')).toBeEnabled()
    await s.press('ControlOrMeta+Enter')
    await expect(s.button('Mar 1 → Mar 4')).toBeVisible()
    await s.button('Undo').click()
    await expect(s.button('Schedule the tasks…')).toBeVisible()
  })

  test('bars are drawn and linked, and a conflict pushes the chain', async ({ slipway: s, page }) => {
    s.cli(['edit', '2', '--due', '2027-03-01'])
    s.cli(['edit', '3', '--due', '2027-03-02'])
    s.cli(['link', '3', 'blocks', '4'])
    await s.show('Gantt')
    const track = s.row('Pond').locator('[data-track]')
    await track.hover({ position: { x: 5.5 * DAY_WIDTH, y: 18 } })
    await page.mouse.down()
    await track.hover({ position: { x: 6.5 * DAY_WIDTH, y: 18 } })
    await page.mouse.up()
    await s.expectTask(4, { start: '2027-03-03', due: '2027-03-04' })

    await s.drop(barOf(s, 'Dig').locator('[data-linker]'), barOf(s, 'Sow'))
    await s.expectTask(3, { blocked: true })
    await s.button('Critical path').click()
    await expect(page.locator('[data-critical=true]')).toHaveCount(3)
    await expect(page.getByText('Critical', { exact: true })).toBeVisible()

    await pull(s, barOf(s, 'Dig'), 3)
    await expect(page.locator('[data-tone=conflict]')).toHaveCount(1)
    await s.button('Push the 2 tasks that it now runs into').click()
    await s.expectTask(3, { due: '2027-03-05' })
    await s.expectTask(4, { start: '2027-03-08', due: '2027-03-09' })
    await expect(page.locator('[data-tone=conflict]')).toHaveCount(0)
  })

  test('the keyboard dates, moves and resizes a bar, and finds one that is far away', async ({ slipway: s, page }) => {
    s.cli(['edit', '5', '--due', '2090-01-05'])
    await s.show('Gantt')
    await s.button('Pond').press('Shift+T')
    await expect(barOf(s, 'Pond')).toBeVisible()
    await s.press('Shift+ArrowRight', 'Shift+ArrowRight', 'Alt+ArrowRight', 'Alt+Shift+ArrowRight')
    await s.expectTask(4, { start: '2027-03-03', due: '2027-03-04' })
    await expect(s.button('Unscheduled 3')).toBeVisible()
    await expect(s.button('Pond')).toBeFocused()
    await s.press('ArrowDown')
    await expect(page.getByText('January 2090')).toBeVisible()
    await page.getByRole('radio', { name: 'Month' }).check()
    await s.button('Today').click()
    await expect(barOf(s, 'Pond')).toBeVisible()
  })

  test('selected bars move together', async ({ slipway: s }) => {
    s.cli(['schedule', '--from', '2027-03-01'])
    await s.show('Gantt')
    for (const title of ['Pond', 'Shed']) await s.button(title).click({ modifiers: ['ControlOrMeta'] })
    await pull(s, barOf(s, 'Pond'), 7)
    await s.expectTask(4, { due: '2027-03-10' })
    await s.expectTask(5, { due: '2027-03-11' })
  })

  test('a card held over the month arrow turns the page', async ({ slipway: s, page }) => {
    s.cli(['edit', '4', '--due', '2027-03-03'])
    await s.show('Calendar')
    await s.carry(s.button('Pond'), s.button('Next month'))
    await expect(page.getByRole('heading', { name: 'March 2027' })).toBeHidden()
    await page.mouse.move(700, 500, { steps: 3 })
    const day = await page.locator('[data-day][data-over=true]').getAttribute('data-day')
    await page.mouse.up()
    expect(day).not.toContain('2027-03')
    await s.expectTask(4, { due: day })
  })

  test('a day takes a new task, opens in full, and starts where the setting says', async ({ slipway: s, page }) => {
    for (const number of ['1', '2', '3', '4', '5']) s.cli(['edit', number, '--due', '2027-03-09'])
    await s.show('Calendar')
    await s.button('Add a task on Monday, March 1, 2027').press('ArrowDown')
    await s.press('ArrowRight', 'Enter')
    await s.field('Title').fill('Gate')
    await s.press('Enter')
    await s.expectTask(6, { due: '2027-03-09' })
    await expect(s.column('Tue, Mar 9').getByRole('listitem')).toHaveCount(6)
    await s.button('Gate').press('Alt+ArrowDown')
    await expect(s.button('Gate', s.day('2027-03-16'))).toBeFocused()
    await s.button('Close').click()
    await s.button(/^\+\d more$/).click()
    await expect(s.column('Tue, Mar 9').getByRole('listitem')).toHaveCount(5)

    await s.button('Settings').click()
    await page.getByRole('radio', { name: 'Sun' }).check()
    await s.button('Garden').click()
    await expect(page.locator('[data-day]').first()).toHaveAttribute('data-day', '2027-02-28')
  })
})
