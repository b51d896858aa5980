import { readFileSync } from 'node:fs'
import type { Locator } from '@playwright/test'
import { expectAccessible } from './axe'
import { expect, GARDEN, type Slipway, test } from './slipway'

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="120" onload="throw 1">
  <script>throw 2</script><image href="https://example.com/a.png"/><circle cx="60" cy="60" r="50" fill="teal"/></svg>`

const namesOn = (s: Slipway, number: number) =>
  s.cli(['show', String(number)]).attachments.map(({ name }: { name: string }) => name)

/** A number stands for a file of that many bytes. */
const dropFiles = (target: Locator, files: Record<string, string | number>) =>
  target.evaluate((element, files) => {
    const dataTransfer = new DataTransfer()
    for (const [name, content] of Object.entries(files)) {
      dataTransfer.items.add(new File([typeof content === 'number' ? new Uint8Array(content) : content], name))
    }
    const { x, y, width, height } = element.getBoundingClientRect()
    const at = { clientX: x + width / 2, clientY: y + height / 2 }
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, ...at }))
  }, files)

const copyPicture = (s: Slipway) =>
  s.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(200, 80)
    canvas.getContext('2d')?.fillRect(20, 20, 160, 40)
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })])
  })

test('files that are dropped on a card are attached, saved and removed, and elsewhere imported', async ({
  slipway: s,
  page,
}) => {
  await s.open(GARDEN)
  const limit = 25 * 2 ** 20
  await dropFiles(s.card('Pond'), { '<b>页.html': '<script>throw 3</script>', 'film.mp4': limit + 1, 'a.bin': limit })
  await expect(page.getByText('“film.mp4” is over the limit of 25 MB for a file.')).toBeVisible({ timeout: 20_000 })
  expect(namesOn(s, 4)).toEqual(['<b>页.html', 'a.bin'])

  await s.button('Pond').click()
  const [download] = await Promise.all([page.waitForEvent('download'), s.button('Save <b>页.html').click()])
  expect(readFileSync(await download.path(), 'utf8')).toBe('<script>throw 3</script>')
  await s.button('Remove a.bin').click()
  await expect(s.button('Remove a.bin')).toBeHidden()
  await s.press('ControlOrMeta+z')
  await expect(s.button('Remove a.bin')).toBeVisible()

  await dropFiles(page.getByRole('heading', { name: 'Garden' }).first(), { 'trip.md': '# Trip\n- Pack\n- Go\n' })
  await expect(s.button('Create 2 tasks')).toBeVisible()
})

test('a picture that is pasted or picked shows in the description, and enlarges', async ({
  slipway: s,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write'])
  await s.open(GARDEN)
  await s.button('Pond').click()
  await s.button(/^Add a description/).click()
  await page.keyboard.type('Like this:')
  await copyPicture(s)
  await s.press('ControlOrMeta+v')
  await expect(s.field('Description')).toHaveValue('Like this:\n![image.png](image.png)')
  await s.press('Escape')
  await expect(s.button('Enlarge image.png').getByRole('img')).toHaveJSProperty('naturalWidth', 200)

  await s.chooseFile('Add a file to the description', '池塘 (50%) [a].svg', Buffer.from(SVG))
  await expect(s.button('Enlarge 池塘 (50%) [a].svg').getByRole('img')).toHaveJSProperty('naturalWidth', 300)
  await expectAccessible(page)
  await s.button('Enlarge 池塘 (50%) [a].svg').click()
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 300)
  await s.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(s.field('Description')).toBeHidden()
})

test('a picture that is pasted or picked shows in a comment', async ({ slipway: s, page, context }) => {
  await context.grantPermissions(['clipboard-write'])
  await s.open(GARDEN)
  await s.button('Pond').click()
  await s.field('New comment').click()
  await copyPicture(s)
  await s.press('ControlOrMeta+v')
  await expect(s.field('New comment')).toHaveValue('![image.png](image.png)')
  await s.chooseFile('Add a file to the comment', 'quote.pdf', Buffer.from('%PDF-'))
  await expect(s.field('New comment')).toHaveValue('![image.png](image.png)\n[quote.pdf](quote.pdf)')
  await s.press('ControlOrMeta+Enter')
  await expect(s.button('Enlarge image.png').getByRole('img')).toHaveJSProperty('naturalWidth', 200)
  const [download] = await Promise.all([page.waitForEvent('download'), s.button('quote.pdf').click()])
  expect(download.suggestedFilename()).toBe('quote.pdf')
})

test('a picture that is dropped on a comment as it is edited also shows on the Activity page', async ({
  slipway: s,
  page,
}) => {
  s.cli(['import', '-'], GARDEN)
  s.cli(['comment', '4', 'Like this:'])
  await s.open()
  await s.button('Pond').click()
  await s.button('Actions for the comment').click()
  await s.choose('Edit')
  await dropFiles(s.panel.getByRole('listitem').getByRole('textbox'), { 'pond.svg': SVG })
  await expect(s.panel.getByRole('listitem').getByRole('textbox')).toHaveValue('Like this:\n![pond.svg](pond.svg)')
  await s.press('ControlOrMeta+Enter')
  await expect(s.button('Enlarge pond.svg')).toBeVisible()

  const chooser = page.waitForEvent('filechooser')
  await s.button('Shed').focus()
  await s.press('Shift+U')
  await chooser
  await s.press('Shift+A')
  const entry = page.getByRole('listitem').filter({ has: s.button('#4 Pond') })
  await expect(s.button('Enlarge pond.svg', entry).getByRole('img')).toHaveJSProperty('naturalWidth', 300)
})
