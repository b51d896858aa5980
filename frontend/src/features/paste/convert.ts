import type { Root } from 'hast'
import { isCodeView } from './html/codeView'
import { normalizeInline } from './html/inline'
import { normalizeLinks } from './html/links'
import { normalizeLists } from './html/lists'
import { parseHtml } from './html/parse'
import { normalizeTables } from './html/tables'
import { readBlocks } from './markdown/read'
import { writeMarkdown } from './markdown/write'
import { normalizeConfluence } from './sources/confluence'
import { normalizeFeishu } from './sources/feishu'
import { normalizeGoogleDocs } from './sources/googleDocs'
import { normalizeNotion } from './sources/notion'
import { normalizeWebPage } from './sources/webPage'
import { normalizeWord } from './sources/word'
import { normalizeWordOnline } from './sources/wordOnline'
import { isTypedMarkdown, isWorthConverting, lostText } from './verdict'

// Each source knows its own markup and leaves the rest alone, since one document can hold pastes from several.
const SOURCES = [
  normalizeWord,
  normalizeWordOnline,
  normalizeGoogleDocs,
  normalizeNotion,
  normalizeFeishu,
  normalizeConfluence,
  normalizeWebPage,
]

export function convert(html: string, plain: string): string {
  const tree = parseHtml(html)
  const hasPlain = plain.trim() !== ''
  if (hasPlain && isCodeView(tree)) return plain
  normalize(tree)
  const blocks = readBlocks(tree)
  if (hasPlain && !isWorthConverting(blocks, plain)) return plain
  const markdown = writeMarkdown(blocks, { verbatim: isTypedMarkdown(blocks) })
  return lostText(markdown, plain) ? plain : markdown
}

function normalize(tree: Root) {
  for (const normalizeSource of SOURCES) normalizeSource(tree)
  normalizeLists(tree)
  normalizeTables(tree)
  normalizeLinks(tree)
  normalizeInline(tree)
}
