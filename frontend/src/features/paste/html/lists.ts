import type { Element, ElementContent, Root } from 'hast'
import { attribute, box, element, forEachElement, isElement, isList, rewrite } from './tree'

export function normalizeLists(tree: Root) {
  rewrite(tree, (node) => (isCheckbox(node) ? box(Boolean(node.properties.checked)) : node))
  forEachElement(tree, (node) => {
    if (isList(node)) adoptStrays(node)
    const checked = attribute(node, 'ariaChecked')
    if (node.tagName === 'li' && checked) node.children.unshift(box(checked === 'true'))
  })
}

function isCheckbox(node: Element): boolean {
  return node.tagName === 'input' && attribute(node, 'type') === 'checkbox'
}

// Editors put a sublist beside its item instead of inside it.
function adoptStrays(list: Element) {
  const children: ElementContent[] = []
  let item: Element | undefined
  for (const child of list.children) {
    if (isElement(child) && child.tagName === 'li') item = child
    else if (!item && isElement(child) && isList(child)) {
      item = element('li')
      children.push(item)
    }
    if (item && item !== child) item.children.push(child)
    else children.push(child)
  }
  list.children = children
}
