// The page's part of "make bench". It asserts no timing: build/bench sets these figures against their goals.
import { writeFileSync } from 'node:fs'
import { type Browser, test } from '@playwright/test'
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

test.setTimeout(600_000)

/** Measures with the current program, or the released one, which serves its own file to a page of its own. */
async function serving<T>(browser: Browser, released: boolean, measure: (s: Slipway) => Promise<T>) {
  const s = new Slipway(await browser.newPage(), given(released ? 'RELEASED_FILE' : 'FILE'))
  if (released) s.program = given('RELEASED_PROGRAM')
  s.cli(['board', 'add', 'Empty']) // It also makes the day's backup, which would fall on the first figures.
  try {
    await s.open()
    return await measure(s)
  } finally {
    await s.stop()
  }
}

const report = (figures: object) => writeFileSync(given('FIGURES'), JSON.stringify(figures))

const alone = (name: string, measure: (s: Slipway) => Promise<object>) =>
  test(name, async ({ browser }) => report(await serving(browser, false, measure)))

const withRelease = (name: string, measure: (s: Slipway, old: Slipway) => Promise<object>) =>
  test(name, async ({ browser }) =>
    report(await serving(browser, false, (s) => serving(browser, true, (old) => measure(s, old)))),
  )

alone('@open', async (s) => ({ overviews: await openOverviews(s), views: await openViews(s) }))
withRelease('@keystroke', async (s, old) => ({ keystrokes: await typeFilters(s, old) }))
withRelease('@actions', dropAndTick)
alone('@scroll', async (s) => ({ motions: await scrollAndDrag(s) }))
alone('@document', openDocument)

/** The two take turns, so that a slow spell of the machine falls on both alike. */
async function inTurns<T>(count: number, figure: (turn: number) => Promise<T>, floor: (turn: number) => Promise<T>) {
  const turns = await repeat(count, async (turn) => [await figure(turn), await floor(turn)] as const)
  return { times: turns.map(([first]) => first), floor: turns.map(([, second]) => second) }
}

async function repeat<T>(count: number, run: (turn: number) => Promise<T>) {
  const results: T[] = []
  for (let turn = 0; turn < count; turn++) results.push(await run(turn))
  return results
}

const link = (s: Slipway, name: string) =>
  s.page.getByRole('navigation').getByRole('button', { name: new RegExp(`^${name}( [\\d,]+)?$`) })

async function visit(s: Slipway, board: string, view: Parameters<Slipway['show']>[0]) {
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

const opening =
  (s: Slipway, name: string, awaited = ROW) =>
  () =>
    openCold(s, name, awaited)

async function openViews(s: Slipway) {
  const figures = []
  for (const what of VIEWS) {
    for (const board of ['LARGE', 'SMALL']) await visit(s, given(board), what)
    figures.push({ what, ...(await inTurns(RUNS, opening(s, given('LARGE')), opening(s, given('SMALL')))) })
  }
  return figures
}

const openOverviews = async (s: Slipway) => [
  { what: 'agenda', ...(await inTurns(3, opening(s, 'Agenda'), opening(s, given('LARGE')))) },
  {
    what: 'dashboard',
    ...(await inTurns(3, opening(s, 'Dashboard', '[aria-busy] strong'), opening(s, given('LARGE')))),
  },
]

async function openDocument(s: Slipway) {
  await visit(s, given('LARGE'), 'Document')
  const times = await repeat(RUNS, opening(s, given('LARGE')))
  const strain = await strainOf(s.page, () => s.page.locator(ROW).nth(3).evaluate(scrollAround))
  return {
    documents: [{ what: 'In Chromium, open a document of 10,000 items', times }],
    motions: [{ what: 'Scrolling that document', ...strain }],
  }
}

async function typeFilters(current: Slipway, old: Slipway) {
  // Each key changes the result.
  const keys = ['5', '1', '2', 'Backspace', 'Backspace', 'Backspace']
  const field = (s: Slipway) => s.page.locator('[data-filter-field]')
  const pressing = (s: Slipway) => async (turn: number) =>
    (await timeInput(s.page, 'keydown', 'main', () => s.press(keys[turn % keys.length] ?? ''))).settled
  async function type(view: (typeof VIEWS)[number], start: string) {
    for (const s of [current, old]) {
      await visit(s, given('LARGE'), view)
      await field(s).fill(start)
      await s.page.waitForTimeout(500)
    }
    const timings = await inTurns(2 * keys.length, pressing(current), pressing(old))
    for (const s of [current, old]) await field(s).clear()
    return timings
  }
  const figures = []
  for (const view of VIEWS) figures.push({ what: `in the ${view} view`, ...(await type(view, '')) })
  return [...figures, { what: 'after seven other terms', ...(await type('Board', `${SEVEN_TERMS} `)) }]
}

const cardsIn = (s: Slipway, list: string) => s.column(list).locator(ROW)

async function arrivalIn(s: Slipway, list: string) {
  const number = await cardsIn(s, 'To do').first().getAttribute('data-task-row')
  return `section[aria-label="${list}"] [data-task-row="${number}"]`
}

async function drop(s: Slipway) {
  const awaited = await arrivalIn(s, 'Doing')
  await s.carry(cardsIn(s, 'To do').first(), cardsIn(s, 'Doing').nth(1))
  await s.page.getByTestId('drop-marker').waitFor()
  return timeInput(s.page, 'pointerup', awaited, () => s.page.mouse.up())
}

async function tick(s: Slipway) {
  const awaited = await arrivalIn(s, 'Done')
  await cardsIn(s, 'To do').first().getByRole('button').first().focus()
  return timeInput(s.page, 'keydown', awaited, () => s.press('d'))
}

async function dropAndTick(s: Slipway, old: Slipway) {
  for (const each of [s, old]) await visit(each, given('LARGE'), 'Board')
  const [paints, commits] = [[] as object[], [] as object[]]
  for (const [what, act, method] of [
    ['A drop', drop, 'EditTask'],
    ['A tick', tick, 'FinishTasks'],
  ] as const) {
    const { times, floor } = await inTurns(
      9,
      () => act(s),
      () => act(old),
    )
    const committed = (timings: typeof times) =>
      timings.map(({ answered }) => answered[method] ?? fail(`${method} was not called.`))
    paints.push({ what, frames: times.map(({ frame }) => frame), times: times.map(({ painted }) => painted) })
    commits.push({ what, times: committed(times), floor: committed(floor) })
  }
  return { paints, commits }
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
  await s.display('Cards', 'Leaves')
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
  await s.paste(LARGE_PLAN.replaceAll('Plant seed', 'Prune tree')) // As it is, a board would know it.
  await s.button('Create 10,000 tasks').waitFor()
  await measure('Scrolling the preview of an import', () => page.getByRole('checkbox').nth(3).evaluate(scrollAround))
  return figures
}
