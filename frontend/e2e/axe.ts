import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** A theme changes only colours, and these are the rules that look at them. */
const CONTRAST_RULES = ['color-contrast', 'link-in-text-block']

/** Holds what is on screen to all of axe's rules in the light theme, and to those on contrast in the dark one. */
export async function expectAccessible(page: Page) {
  await expectNoViolations(page, 'dark', CONTRAST_RULES)
  await expectNoViolations(page, 'light')
}

async function expectNoViolations(page: Page, colorScheme: 'light' | 'dark', rules?: string[]) {
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
  // The builder would send axe's whole source again for each look.
  const loaded = await page.evaluate(() => 'axe' in window)
  const axe = new AxeBuilder(loaded ? { page, axeSource: ';' } : { page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  expect.soft(found, colorScheme).toEqual([])
}
