import { LARGE_PLAN, test } from './slipway'

const [FRAMES, PIXELS_A_FRAME] = [240, 40]

// It prints figures and asserts nothing: timings are not tests.
test('scrolling each view of a large board', async ({ slipway: s, page }) => {
  test.setTimeout(240_000)
  await s.open(LARGE_PLAN)
  s.cli(['schedule', '--parallel', '100'])
  await s.button('Cards: Top level').click()
  await s.choose('Leaves')
  const figures: Record<string, object> = {}
  for (const view of ['Board', 'Table', 'Gantt', 'Calendar'] as const) {
    await s.show(view)
    // In a calendar, what scrolls is a day shown in full.
    if (view === 'Calendar')
      await s
        .button(/^\+\d+ more$/)
        .last()
        .click()
    const row = page.locator('[data-task-row]').nth(view === 'Calendar' ? -1 : 3)
    await row.waitFor()
    await page.waitForTimeout(1500)
    figures[view] = await row.evaluate(scrollAndTime, { frames: FRAMES, pixels: PIXELS_A_FRAME })
  }
  console.table(figures)
})

test('typing and scrolling in a preview of 10,000 rows', async ({ slipway: s, page }) => {
  await s.open()
  await s.paste(LARGE_PLAN)
  await s.button('Create 10,000 tasks').waitFor()
  const scrolling = await page
    .getByRole('checkbox')
    .nth(3)
    .evaluate(scrollAndTime, { frames: FRAMES, pixels: PIXELS_A_FRAME })
  const longest = await page.evaluateHandle(() => {
    const seen = { ms: 0 }
    new PerformanceObserver((tasks) => {
      seen.ms = Math.max(seen.ms, ...tasks.getEntries().map(({ duration }) => duration))
    }).observe({ type: 'longtask' })
    return seen
  })
  // The pauses let fresh previews arrive between the words.
  for (const word of ['## Sow ', 'the ', 'last ', 'seeds\n']) {
    await page.keyboard.type(word, { delay: 80 })
    await page.waitForTimeout(900)
  }
  console.table({ Preview: { ...scrolling, 'longest pause while typing, if over 50': (await longest.jsonValue()).ms } })
})

async function scrollAndTime(row: Element, { frames, pixels }: { frames: number; pixels: number }) {
  let scroller: Element | null = row
  while (scroller && scroller.scrollHeight < scroller.clientHeight + 500) scroller = scroller.parentElement
  const gaps: number[] = []
  let [last, elements, direction] = [await new Promise(requestAnimationFrame), 0, 1]
  for (let frame = 0; frame < frames && scroller; frame++) {
    const before = scroller.scrollTop
    scroller.scrollTop += direction * pixels
    if (scroller.scrollTop === before) direction = -direction
    const now = await new Promise(requestAnimationFrame)
    gaps.push(now - last)
    last = now
    elements = Math.max(elements, document.getElementsByTagName('*').length)
  }
  const at = (share: number) =>
    Math.round(gaps.toSorted((a, b) => a - b).at(Math.floor((gaps.length - 1) * share)) ?? 0)
  return { 'median frame, ms': at(0.5), '95th percentile': at(0.95), slowest: at(1), 'most elements': elements }
}
