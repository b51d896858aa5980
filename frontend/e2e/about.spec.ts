import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expectAccessible } from './axe'
import { expect, test } from './slipway'

const VERSION = readFileSync('../internal/release/VERSION', 'utf8').trim()

test('About has the version, and no update check in a build with no address', async ({ slipway: s, page }) => {
  await s.open()
  await s.search('about')
  await expect(page.getByRole('dialog')).toContainText(`Slipway ${VERSION}`)
  await expect(s.button('Check for updates')).toBeHidden()
})

test('updates are asked about only on a click, and only shown', async ({ slipway: s, page }, info) => {
  test.slow() // It links a program.
  const tags = [`v${VERSION}`, 'v999.0.0', 'nonsense']
  const github = createServer((_, response) =>
    response.end(JSON.stringify({ tag_name: tags.shift(), html_url: 'https://example.com/latest' })),
  )
  await once(github.listen(0, '127.0.0.1').unref(), 'listening')
  const address = `http://127.0.0.1:${(github.address() as AddressInfo).port}`
  s.program = info.outputPath('slipway')
  const flags = `-s -X slipway/internal/release.UpdateAddress=${address}`
  execFileSync('go', ['build', '-ldflags', flags, '-o', s.program, '../cmd/slipway'], {
    env: { ...process.env, CGO_ENABLED: '0' },
  })

  await s.open()
  await s.search('about')
  await expect(s.button('Check for updates')).toBeVisible()
  expect(tags).toHaveLength(3)
  await s.button('Check for updates').click()
  await expect(page.getByText('You have the latest version.')).toBeVisible()
  await s.button('Check for updates').click()
  await expect(s.button('Open its download page')).toHaveAttribute('title', 'https://example.com/latest')
  await expectAccessible(page)
  await s.button('Check for updates').click()
  await expect(page.getByRole('alert')).toContainText('describe a release')
  github.close()
})
