import { Image } from 'lucide-react'
import type { Nodes } from 'mdast'
import { createContext, type MouseEvent, memo, type ReactNode, use } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkBreaks from 'remark-breaks'
import remarkGfm from 'remark-gfm'
import { host } from '@/api/client'
import { Checkbox } from '@/ui/Checkbox'
import { showProblem } from '@/ui/toast'
import { MarkdownFiles, nameIn } from './files'
import styles from './Markdown.module.css'
import { linkMentions, TaskLinks } from './taskLinks'

export interface RenderedProps {
  text: string
  /** Makes its boxes tickable. */
  onChange?: (text: string) => void
}

const Source = createContext<RenderedProps>({ text: '' })
const ItemOffset = createContext(0)

const OPENABLE = /^(https?|mailto):/i

function Link({ href = '', children }: { href?: string; children: ReactNode }) {
  const TaskLink = use(TaskLinks)
  if (children === href && /^#\d+$/.test(href)) return <TaskLink number={Number(href.slice(1))} />
  if (!OPENABLE.test(href)) return <span title={href}>{children}</span>
  // The window itself must never navigate.
  function open(event: MouseEvent) {
    event.preventDefault()
    if (event.button < 2) host.openLink(href).catch(showProblem)
  }
  return (
    <a href={href} title={href} draggable={false} onClick={open} onAuxClick={open}>
      {children}
    </a>
  )
}

/** A link or a picture. The owner of the text shows it, if it names a file that the owner knows. */
function Reference({ href = '', alt, children }: { href?: string; alt?: string; children: ReactNode }) {
  const show = use(MarkdownFiles)
  const name = nameIn(href)
  return (name && show({ name, alt, children })) || <Link href={href}>{children}</Link>
}

function Box({ checked }: { checked: boolean }) {
  const { text, onChange } = use(Source)
  const offset = use(ItemOffset)
  const label = /\](.*)/.exec(text.slice(offset))?.[1]?.trim() ?? ''
  return <Checkbox label={label} checked={checked} onChange={onChange && (() => onChange(toggleBox(text, offset)))} />
}

const components: Components = {
  a: ({ href, children }) => <Reference href={href}>{children}</Reference>,
  img: ({ src, alt = '' }) => (
    <Reference href={src} alt={alt}>
      <Image size={13} /> {alt || src}
    </Reference>
  ),
  li: ({ node, children, className }) => (
    <li className={className && styles.boxItem}>
      <ItemOffset value={node?.position?.start.offset ?? 0}>{children}</ItemOffset>
    </li>
  ),
  input: ({ checked = false }) => <Box checked={checked} />,
}

/** `<br>` is the only way to break a line in a table cell, and the only HTML that is not shown as text. */
function honorBreakTags(node: Nodes) {
  if (!('children' in node)) return
  node.children.forEach((child, index) => {
    if (child.type === 'html' && /^<br\s*\/?>$/i.test(child.value)) node.children[index] = { type: 'break' }
    else honorBreakTags(child)
  })
}

const plugins = [remarkGfm, remarkBreaks, () => honorBreakTags, () => linkMentions]

const Body = memo(({ text }: { text: string }) => (
  <ReactMarkdown remarkPlugins={plugins} components={components}>
    {text}
  </ReactMarkdown>
))

export default function Rendered(props: RenderedProps) {
  return (
    <Source value={props}>
      <Body text={props.text} />
    </Source>
  )
}

const BOX = /\[([ xX])\]/

/** Ticks or unticks the box of the list item that starts at an offset. Nothing else changes. */
function toggleBox(text: string, itemOffset: number): string {
  return text.slice(0, itemOffset) + text.slice(itemOffset).replace(BOX, (_, mark) => (mark === ' ' ? '[x]' : '[ ]'))
}
