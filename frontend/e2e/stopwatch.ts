import type { Page } from '@playwright/test'

/** Times are milliseconds since the user's input. */
interface Timing {
  /** The first frame to show what was awaited, counted from 1, and when it was painted. */
  frame: number
  painted: number
  /** When the last change to the page was painted. */
  settled: number
  /** When each method of the Service last answered. */
  answered: Record<string, number>
}

/** Times, inside the page, what follows an input: until a selector matches, and then until all is quiet. */
export async function timeInput(page: Page, type: 'keydown' | 'pointerup', awaited: string, act: () => Promise<void>) {
  const watch = await page.evaluateHandle(watchFrames, { type, awaited })
  await act()
  return watch.evaluate(({ timing }) => timing)
}

function watchFrames({ type, awaited }: { type: string; awaited: string }) {
  const [QUIET_MS, PATIENCE_MS] = [400, 20_000]
  const timing = new Promise<Timing>((resolve, reject) => {
    function watch({ timeStamp: began }: Event) {
      const seen: Timing = { frame: 0, painted: 0, settled: 0, answered: {} }
      let [frames, changed, lastActive] = [0, false, began]
      const changes = new MutationObserver(() => {
        changed = true
      })
      changes.observe(document.querySelector('main') ?? document, {
        subtree: true,
        childList: true,
        characterData: true,
      })
      const calls = new PerformanceObserver((list) => {
        for (const { name, startTime, duration } of list.getEntries()) {
          seen.answered[name.split('/').at(-1) ?? ''] = startTime + duration - began
          lastActive = performance.now()
        }
      })
      calls.observe({ type: 'resource' })

      // A message that is posted in a frame's callback arrives once that frame has been painted.
      function afterPaint(figure: 'painted' | 'settled') {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => {
          lastActive = performance.now()
          seen[figure] = lastActive - began
        }
        port2.postMessage(null)
      }

      function onFrame() {
        frames++
        if (changed) afterPaint('settled')
        if (!seen.frame && document.querySelector(awaited)) {
          seen.frame = frames
          afterPaint('painted')
        }
        const quiet = !changed && seen.painted > 0 && performance.now() - lastActive > QUIET_MS
        changed = false
        if (!quiet && performance.now() - began < PATIENCE_MS) return void requestAnimationFrame(onFrame)
        changes.disconnect()
        calls.disconnect()
        if (quiet) resolve(seen)
        else reject(new Error(`The page never settled with ${awaited}`))
      }
      requestAnimationFrame(onFrame)
    }
    window.addEventListener(type, watch, { capture: true, once: true })
  })
  return { timing }
}

/** The longest task on the main thread, or 0 if none took over 50 ms, and the most elements, while something goes on. */
export async function strainOf(page: Page, act: () => Promise<void>) {
  const stop = await page.evaluateHandle(() => {
    const strain = { longestTask: 0, elements: 0 }
    const tasks = new PerformanceObserver((list) => {
      strain.longestTask = Math.max(strain.longestTask, ...list.getEntries().map(({ duration }) => duration))
    })
    tasks.observe({ type: 'longtask' })
    const counting = setInterval(() => {
      strain.elements = Math.max(strain.elements, document.getElementsByTagName('*').length)
    }, 50)
    return () => {
      tasks.disconnect()
      clearInterval(counting)
      return strain
    }
  })
  await act()
  await page.waitForTimeout(500)
  return stop.evaluate((end) => end())
}

/** Runs in the page. It scrolls whatever holds a row by 40 pixels a frame, and turns round at the end. */
export async function scrollAround(row: Element) {
  let scroller: Element | null = row
  while (
    scroller &&
    !(scroller.scrollHeight > scroller.clientHeight && getComputedStyle(scroller).overflowY === 'auto')
  )
    scroller = scroller.parentElement
  if (!scroller) throw new Error('There is nothing to scroll.')
  for (let frame = 0, step = 40; frame < 180; frame++) {
    const before = scroller.scrollTop
    scroller.scrollTop += step
    if (scroller.scrollTop === before) step = -step
    await new Promise(requestAnimationFrame)
  }
}
