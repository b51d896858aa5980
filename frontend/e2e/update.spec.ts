import { expectAccessible } from './axe'
import { expect, type Slipway, test } from './slipway'

const GARDEN = '# Garden\n## Beds\n- [ ] Dig\n- [ ] Sow the beans\n## Pond\n- Line it\n- Fill it\n'

async function openDialog(s: Slipway) {
  await s.press('ControlOrMeta+k')
  await s.page.keyboard.type('Update the document')
  await s.page.getByRole('option', { name: /Update the document/ }).click()
}

test('the board’s changes are previewed, chosen by keyboard, written and undone', async ({ slipway: s, page }) => {
  await s.open(GARDEN)
  s.cli(['done', '2', '5'])
  s.cli(['edit', '3', '--title', 'Sow the runner beans'])
  s.cli(['add', 'Rake', '--parent', '1'])
  s.cli(['add', 'Borrow a rake', '--parent', '7'])
  await openDialog(s)

  const parts = page.getByTestId('part')
  await expect(parts.locator('ins')).toHaveText([
    '- [x] Dig',
    '- [ ] Sow the runner beans',
    '- [ ] Rake',
    '  - [ ] Borrow a rake',
  ])
  await expect(page.getByText('1 change can’t be written')).toBeVisible()
  await expect(page.getByRole('checkbox', { name: 'Done: Dig' })).toBeFocused()
  await expectAccessible(page)
  await s.press('ArrowDown', 'ArrowDown', 'Space')
  await expect(page.getByRole('checkbox', { name: 'New task: Borrow a rake' })).not.toBeChecked()
  await page.getByRole('checkbox', { name: /Add boxes/ }).check()
  await expect(s.button('Write 4 changes')).toBeEnabled()
  await s.press('ControlOrMeta+Enter')
  await expect(s.toast).toContainText('Updated the document')

  const updated = '# Garden\n## Beds\n- [x] Dig\n- [ ] Sow the runner beans\n## Pond\n- [x] Line it\n- [ ] Fill it\n'
  await openDialog(s)
  await expect(parts).toHaveText([/Rake/, /Borrow a rake/])
  await s.press('Escape', 'ControlOrMeta+z')
  await expect(s.toast).toContainText('Undone')
  await openDialog(s)
  await expect(parts).toHaveCount(4)
  await s.press('Escape', 'ControlOrMeta+Shift+z')
  await s.button('Sync').click()
  await s.paste(updated)
  await expect(page.getByText('This is the version that the board has')).toBeVisible()
})

test('the preview and the review show owners, estimates and statuses', async ({ slipway: s, page }) => {
  const table = '# Ferry\n| Task | Owner | Estimate | Status |\n|-|-|-|-|\n| Print it | Ana | 2d | In progress |\n'
  await s.open()
  await s.paste(table)
  await expect(page.getByRole('list', { name: 'Headings and items' })).toContainText('2d@AnaIn progress')
  await s.button(/^Create/).click()
  await s.button('Sync').click()
  await s.paste(table.replace('Ana', 'Bo').replace('In progress', 'Won’t do'))
  await expect(page.getByTestId('changed')).toContainText(/AssigneeAna Bo.*In progress Won’t do/)
})
