import type { Locator } from '@playwright/test'
import type { Slipway } from './slipway'

export const DAY_WIDTH = 34

export const barOf = (s: Slipway, title: string) => s.row(title).locator('[data-summary]')

export async function pull(s: Slipway, handle: Locator, days: number, dayWidth = DAY_WIDTH) {
  await handle.hover()
  const { x = 0, y = 0, width = 0, height = 0 } = (await handle.boundingBox()) ?? {}
  await s.page.mouse.down()
  await s.page.mouse.move(x + width / 2 + days * dayWidth, y + height / 2, { steps: 6 })
  await s.page.mouse.up()
}
