import { expectAccessible } from './axe'
import { expect, test } from './slipway'

const FIRST = '# Garden\n- Beds\n  - Dig\n    - T001 Deeply\n  - Sow\n  - Weed\n- Pond\n'
const SECOND = '# Garden\n- Beds\n  - Dig\n    - T001 Twice\n- Pond\n'
const CONFLICT = '1 subtask in conflict. Open #3'

test('a card and the message tell of what a sync left on subtasks', async ({ slipway: s, page }) => {
  await s.open(FIRST)
  s.cli(['edit', '3', '--title', 'Gently'])
  await s.button('Sync').click()
  await expect(page.getByText('to paste the new version')).toBeVisible()
  await s.paste(SECOND)
  await s.button(/^Apply/).click()
  await expect(s.toast).toContainText('Left to decide: 1 subtask with a conflict, 2 subtasks no longer in the document')
  await expect(s.card('Pond')).not.toContainText('subtask')
  await expectAccessible(page)

  await s.button('2 subtasks not in the document. Open #4', s.card('Beds')).click()
  await expect(s.field('Title')).toHaveValue('Sow')
  await s.button('Keep it').click()
  await expect(s.button('1 subtask not in the document. Open #5', s.card('Beds'))).toBeVisible()

  await s.show('Table')
  await expect(s.button(CONFLICT, s.row('Beds'))).toBeVisible()
  await s.button('Beds', s.row('Beds')).click()
  await expect(s.button(CONFLICT, s.panel)).toBeVisible()
  await s.button(CONFLICT, s.panel).click()
  await s.button('Take the document’s').click()
  await s.expectTask(3, { title: 'Twice' })
  await expect(s.button(CONFLICT)).toHaveCount(0)
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' })

  test('a card tells of its subtasks too', async ({ slipway: s }) => {
    await s.open(FIRST)
    s.cli(['edit', '3', '--title', 'Gently'])
    s.cli(['sync', '-'], SECOND)
    await expect(s.card('Beds')).toContainText('1 个子任务有冲突2 个子任务已从文档中移除')
  })
})
