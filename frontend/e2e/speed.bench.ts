// The page's part of "make bench". It asserts no timing: build/bench sets these figures against their goals.
import { writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { LARGE_PLAN, Slipway } from './slipway'
import { scrollAround, strainOf, timeInput } from './stopwatch'

function given(name: string) {
  const value = process.env[`BENCH_${name}`]
  if (!value) throw new Error('Run this with "make bench".')
  return value
}

const VIEWS = ['Board', 'Table', 'Gantt', 'Calendar'] as const
const RUNS = 5
const ROW = '[data-task-row]'
const SEVEN_TERMS = 'soil is:open is:leaf -label:bed1 due:>today field:Points=1.. field:Stage=Design'

test('a board of 10,000 tasks in a file of ten', async ({ page }) => {
  test.setTimeout(600_000)
  const s = new Slipway(page, given('FILE'))
  s.cli(['board', 'add', 'Empty'])
  try {
    await s.open()
    // The day's backup begins a few seconds in, and would fall on the first figures.
    await expect.poll(() => s.cli(['backup', '--list']), { timeout: 120_000 }).not.toEqual([])
    const figures = {
      views: await openViews(s),
      overviews: await openOverviews(s),
      keystrokes: await typeFilters(s),
      actions: await dropAndTick(s),
      motions: await scrollAndDrag(s),
    }
    writeFileSync(given('FIGURES'), JSON.stringify(figures))
  } finally {
    await s.stop()
  }
})

async function repeat<T>(count: number, run: (turn: number) => Promise<T>) {
  const results: T[] = []
  for (let turn = 0; turn < count; turn++) results.push(await run(turn))
  return results
}

const link = (s: Slipway, name: string) =>
  s.page.getByRole('navigation').getByRole('button', { name: new RegExp(`^${name}( [\\d,]+)?$`) })

async function visit(s: Slipway, board: string, view: (typeof VIEWS)[number]) {
  await link(s, board).first().click()
  await s.page.getByRole('heading', { name: board, exact: true }).waitFor()
  await s.show(view)
  await s.page.waitForTimeout(500) // By then the place has been remembered.
}

/** Leaves nothing in any cache: an edit empties Go's, and a reload the page's. */
async function openCold(s: Slipway, name: string, awaited: string) {
  await visit(s, 'Empty', 'Board')
  s.cli(['add', 'Mulch', '--board', 'Large 10'])
  await s.page.reload()
  await s.page.waitForTimeout(600)
  return (await timeInput(s.page, 'pointerup', awaited, () => link(s, name).first().click())).painted
}

async function openViews(s: Slipway) {
  const figures = []
  for (const what of VIEWS) {
    const open = async (board: string) => {
      await visit(s, board, what)
      return repeat(3, () => openCold(s, board, ROW))
    }
    figures.push({ what, large: await open(given('LARGE')), small: await open(given('SMALL')) })
  }
  return figures
}

const openOverviews = async (s: Slipway) => [
  { what: 'agenda', times: await repeat(3, () => openCold(s, 'Agenda', ROW)) },
  { what: 'dashboard', times: await repeat(3, () => openCold(s, 'Dashboard', '[aria-busy] strong')) },
]

async function typeFilters(s: Slipway) {
  // Each key changes the result.
  const keys = ['5', '1', '2', 'Backspace', 'Backspace', 'Backspace']
  async function type(view: (typeof VIEWS)[number], start: string) {
    await visit(s, given('LARGE'), view)
    await s.field('Filter the tasks').fill(start)
    await s.page.waitForTimeout(500)
    const press = (turn: number) => timeInput(s.page, 'keydown', 'main', () => s.press(keys[turn] ?? ''))
    const timings = await repeat(keys.length, press)
    await s.field('Filter the tasks').clear()
    return timings.map(({ settled }) => settled)
  }
  const figures = []
  for (const view of VIEWS) figures.push({ what: `in the ${view} view`, times: await type(view, '') })
  return [...figures, { what: 'after seven other terms', times: await type('Board', `${SEVEN_TERMS} `) }]
}

const cardsIn = (s: Slipway, list: string) => s.column(list).locator(ROW)

async function dropAndTick(s: Slipway) {
  await visit(s, given('LARGE'), 'Board')
  async function arrivalIn(list: string) {
    const number = await cardsIn(s, 'To do').first().getAttribute('data-task-row')
    return `section[aria-label="${list}"] [data-task-row="${number}"]`
  }
  const drops = await repeat(RUNS, async () => {
    const awaited = await arrivalIn('Doing')
    await s.carry(cardsIn(s, 'To do').first(), cardsIn(s, 'Doing').nth(1))
    await s.page.getByTestId('drop-marker').waitFor()
    return timeInput(s.page, 'pointerup', awaited, () => s.page.mouse.up())
  })
  const ticks = await repeat(RUNS, async () => {
    const awaited = await arrivalIn('Done')
    await cardsIn(s, 'To do').first().getByRole('button').first().focus()
    return timeInput(s.page, 'keydown', awaited, () => s.press('d'))
  })
  const figure = (what: string, timings: typeof drops, method: string) => ({
    what,
    frames: timings.map(({ frame }) => frame),
    painted: timings.map(({ painted }) => painted),
    committed: timings.map(({ answered }) => answered[method] ?? fail(`${method} was not called.`)),
  })
  return [figure('A drop', drops, 'EditTask'), figure('A tick', ticks, 'FinishTasks')]
}

function fail(message: string): never {
  throw new Error(message)
}

async function scrollAndDrag(s: Slipway) {
  const { page } = s
  const figures: object[] = []
  async function measure(what: string, act: () => Promise<void>) {
    await page.waitForTimeout(800)
    figures.push({ what, ...(await strainOf(page, act)) })
  }
  await visit(s, given('LARGE'), 'Board')
  await s.button('Cards: Top level').click()
  await s.choose('Leaves')
  await measure('Dragging one of 9,000 cards, until its column scrolls', async () => {
    await s.carry(cardsIn(s, 'To do').nth(2), s.column('Doing'), 0.5, 0.9)
    await page.waitForTimeout(1500)
    await page.mouse.up()
  })
  for (const view of VIEWS) {
    await s.show(view)
    // In a calendar, what scrolls is a day shown in full.
    if (view === 'Calendar') {
      await page.setViewportSize({ width: 1440, height: 540 })
      await s
        .button(/^(\+\d+ more|\d+ tasks)$/)
        .last()
        .click()
    }
    const row = page.locator(ROW).nth(view === 'Calendar' ? -1 : 3)
    await measure(`Scrolling the ${view} view`, () => row.evaluate(scrollAround))
  }
  await page.setViewportSize({ width: 1440, height: 860 })
  await link(s, 'Import PRD').click()
  await s.paste(LARGE_PLAN)
  await s.button('Create 10,000 tasks').waitFor()
  await measure('Scrolling the preview of an import', () => page.getByRole('checkbox').nth(3).evaluate(scrollAround))
  return figures
}
