import { crc32 } from 'node:zlib'
import { expect, test } from './slipway'

/** A zip archive whose files are stored as they are. */
function zip(files: Record<string, string | Buffer>): Buffer {
  const entries: Buffer[] = []
  const directory: Buffer[] = []
  let offset = 0
  for (const [name, content] of Object.entries(files)) {
    const data = Buffer.from(content)
    const facts = Buffer.alloc(26)
    facts.writeUInt32LE(crc32(data), 10)
    facts.writeUInt32LE(data.length, 14)
    facts.writeUInt32LE(data.length, 18)
    facts.writeUInt16LE(name.length, 22)
    const place = Buffer.alloc(14)
    place.writeUInt32LE(offset, 10)
    const entry = Buffer.concat([Buffer.from('PK\x03\x04'), facts, Buffer.from(name), data])
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\0\0'), facts, place, Buffer.from(name)]))
    entries.push(entry)
    offset += entry.length
  }
  const end = Buffer.alloc(22)
  end.write('PK\x05\x06')
  end.writeUInt16LE(entries.length, 8)
  end.writeUInt16LE(entries.length, 10)
  end.writeUInt32LE(Buffer.concat(directory).length, 12)
  end.writeUInt32LE(offset, 16)
  return Buffer.concat([...entries, ...directory, end])
}

function wordFile(paragraphs: [text: string, style?: string][], pictureSize = 0): Buffer {
  const body = paragraphs.map(
    ([text, style = 'Normal']) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`,
  )
  const space = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
  return zip({
    'word/media/image1.png': Buffer.alloc(pictureSize),
    'word/document.xml': `<w:document xmlns:w="${space}"><w:body>${body.join('')}</w:body></w:document>`,
  })
}

test('a Word file with a large picture is imported, and its next version is synced', async ({ slipway: s, page }) => {
  const garden: Parameters<typeof wordFile>[0] = [['Garden', 'Title'], ['Beds', 'Heading1'], ['☐ Dig *deep*']]
  await s.open()
  await s.paste('- One\n- Two\n')
  await s.chooseFile('Open…', 'cut.docx', wordFile(garden).subarray(0, 200))
  await expect(page.getByRole('alert')).toContainText('damaged')
  await expect(s.button(/^Encoding/)).toBeHidden()

  await s.chooseFile('Open…', 'garden.docx', wordFile(garden, 20 * 2 ** 20))
  await expect(s.field('Document')).toContainText('## Beds', { timeout: 20_000 })
  await s.button('Create 2 tasks').click()
  await s.expectCards('To do', ['Beds'])
  expect(s.titles()).toEqual(['Beds', 'Dig *deep*'])

  await s.button('Sync').click()
  await s.chooseFile(/^Open/, 'garden.docx', wordFile([...garden, ['☐ Sow']]))
  await expect(page.getByTestId('added')).toHaveText([/Sow/])
})

test('the pictures of a Word file show in the Document view, after their paragraphs', async ({ slipway: s, page }) => {
  const paragraph = (content: string) => `<p><r>${content}</r></p>`
  const picture = (id: string) => paragraph(`<drawing><blip embed="${id}"/></drawing>`)
  const body = [paragraph('<t>☐ Dig</t>'), picture('a'), paragraph('<t>☐ Sow</t>'), picture('b')]
  const file = zip({
    'word/document.xml': `<document><body>${body.join('')}</body></document>`,
    'word/_rels/document.xml.rels': '<all><one Id="a" Target="a.svg"/><one Id="b" Target="b.emf"/></all>',
    'word/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="80"/>',
    'word/b.emf': 'vectors',
  })
  await s.open()
  await s.chooseFile('Open a file…', 'garden.docx', file)
  await s.button('Create 2 tasks').click()
  await page.getByRole('radio', { name: 'Document', exact: true }).check()
  await expect(page.locator('[data-task-row="1"] img')).toHaveJSProperty('naturalWidth', 200)
  await expect(page.locator('[data-task-row="2"]')).toContainText('This picture can’t be shown')
  await s.button('Enlarge Picture 1').click()
  await expect(page.getByRole('dialog', { name: 'Picture 1' })).toBeVisible()
})
