import type { Element, Root } from 'hast'
import { attribute, find, forEachElement, hasClass, headingTag, isElement, isList } from '@/features/paste/html/tree'

const HEADING_CLASS = /(?:^| )heading-h?(\d)(?: |$)/
const LIST_CLASS = /(?:^| )list-(bullet|number|check|done)(\d*)(?: |$)/

/** Feishu and Lark give the level of a heading or list, and the state of a task, in class names. */
export function normalizeFeishu(tree: Root) {
  if (!find(tree, (node) => 'dataLarkHtmlRole' in node.properties || hasClass(node, /^ace-line$/))) return
  forEachElement(tree, (node) => {
    const heading = HEADING_CLASS.exec(attribute(node, 'className'))
    if (heading) node.tagName = headingTag(Number(heading[1]))
    if (isList(node)) normalizeList(node)
    if (node.tagName === 'video') nameVideo(node)
  })
}

function normalizeList(list: Element) {
  const [, listKind, level] = LIST_CLASS.exec(attribute(list, 'className')) ?? []
  for (const item of list.children.filter(isElement)) {
    const kind = attribute(item, 'dataList') || listKind
    if (kind === 'check' || kind === 'done') item.properties.ariaChecked = String(kind === 'done')
    if (level) item.properties.ariaLevel = level
  }
}

// Its address works only inside Feishu.
function nameVideo(video: Element) {
  video.tagName = 'p'
  video.children = [{ type: 'text', value: attribute(video, 'dataLarkVideoName') }]
}
