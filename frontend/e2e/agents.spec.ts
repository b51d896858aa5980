import { expect, GARDEN, test } from './slipway'

test('an agent’s changes are announced, marked, and undone apart from the user’s', async ({ slipway: s }) => {
  await s.open(GARDEN)
  await s.callTool('update_task', { number: 4, title: 'Lake' })
  await expect(s.toast).toContainText('Agent: Edited “Lake”')
  await s.button('Undo', s.toast).click()
  await s.expectTask(4, { title: 'Pond' })

  await s.callTool('update_task', { number: 5, done: true })
  await expect(s.toast).toContainText('Agent: Finished “Shed”')
  await s.restart()
  await s.button('Shed').click()
  await expect(s.panel.getByRole('list', { name: 'Activity' })).toContainText('coding agent')
  await expect(s.toast).toBeHidden()
  await s.search('undo the agent')
  await s.expectTask(5, { done: false })
})

test('Settings has a client configuration to copy', async ({ slipway: s, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await s.open()
  await s.button('Settings').click()
  await s.button('Copy configuration').click()
  await expect(s.toast).toContainText('Copied')
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual({
    mcpServers: { slipway: { command: expect.stringMatching(/.bin.slipway$/), args: ['mcp', '--db', s.file] } },
  })
  await page.getByRole('radio', { name: 'Codex' }).check()
  await s.button('Copy configuration').click()
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\[mcp_servers\.slipway]/)
})
