import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from '@playwright/test'

const onPath = (name: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)

// The system's own browser, so that nothing has to be downloaded.
const executablePath = process.env.CHROMIUM ?? onPath('chromium') ?? onPath('chromium-browser')

// The same engine without the browser's own interface, which Chromium would build anew for each test, even headless.
const headlessShell = process.env.CHROMIUM ? undefined : onPath('chromium-headless-shell')

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 860 },
    locale: 'en-US',
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
    launchOptions: executablePath ? { executablePath } : { channel: 'chrome' },
  },
  projects: [
    {
      name: 'tests',
      testMatch: '*.spec.ts',
      use: headlessShell ? { launchOptions: { executablePath: headlessShell } } : {},
    },
    { name: 'bench', testMatch: '*.bench.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
})
