import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import type { tasks } from '../src/api/wailsjs/go/models'

const PROGRAM = resolve(import.meta.dirname, '../../build/bin/slipway')

/** #1 Beds (#2 Dig, #3 Sow), #4 Pond and #5 Shed. */
export const GARDEN = '# Garden\n## Beds\n- Dig\n- Sow\n## Pond\n## Shed\n'

const id = (n: number) => `T${String(n).padStart(5, '0')}`

/** 1,000 tasks of nine subtasks each, and 2,000 dependencies. */
export const LARGE_PLAN = Array.from({ length: 10_000 }, (_, n) => {
  const dependency = n % 10 === 4 || n % 10 === 8 ? ` (depends on ${id(n - 2)})` : ''
  return `${n % 10 ? '  ' : ''}- [ ] ${id(n)} Plant seed ${n}${dependency} #bed${n % 7}`
}).join('\n')

/** Runs in the page. Nothing waits for what a page sends as it really closes, and the server would be gone first. */
async function saveAsOnClosing() {
  const [send, sent] = [window.fetch, [] as Promise<Response>[]]
  window.fetch = (...request) => {
    const response = send(...request)
    sent.push(response)
    return response
  }
  window.dispatchEvent(new Event('pagehide'))
  await new Promise((resolve) => setTimeout(resolve))
  await Promise.allSettled(sent)
}

/** The real program, serving a real file to a page. */
export class Slipway {
  private server?: ChildProcess
  /** The build that serves the page, and runs commands. */
  program = PROGRAM

  constructor(
    readonly page: Page,
    readonly file: string,
  ) {}

  private get environment() {
    return { ...process.env, SLIPWAY_DB: this.file, SLIPWAY_HOME: `${this.file}.home`, SLIPWAY_LANG: 'en' }
  }

  /** Starts the server and opens its page, after importing a document if one is given. */
  async open(document?: string) {
    if (document) this.cli(['import', '-'], document)
    const server = spawn(this.program, ['serve'], { env: this.environment })
    this.server = server
    const [address] = await once(createInterface(server.stdout), 'line')
    await this.page.goto(address)
    await expect(this.page.getByRole('main')).toBeVisible()
    // Menus and dialogs load a moment after the first screen, and a test is quicker than any user.
    if (this.program === PROGRAM) await this.page.waitForSelector('body[data-loaded]')
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, 'exit')
    this.server = undefined
  }

  async restart() {
    await this.page.evaluate(saveAsOnClosing)
    await this.page.goto('about:blank')
    await this.stop()
    await this.open()
  }

  cli(args: string[], input = '') {
    return JSON.parse(
      execFileSync(this.program, ['--json', ...args], {
        env: this.environment,
        input,
        maxBuffer: 2 ** 28,
        stdio: 'pipe',
      }).toString(),
    )
  }

  /** Calls one tool of `slipway mcp`, as an agent would. */
  async callTool(name: string, input: object) {
    const server = spawn(PROGRAM, ['mcp'], { env: this.environment })
    const replies = createInterface(server.stdout)
    const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    const clientInfo = { name: 'test', version: '1' }
    send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } })
    await once(replies, 'line')
    send({ method: 'notifications/initialized' })
    send({ id: 2, method: 'tools/call', params: { name, arguments: input } })
    await once(replies, 'line')
    server.stdin.end()
    await once(server, 'exit')
  }

  /** Waits for the file to hold a task with these fields. */
  async expectTask(number: number, fields: Partial<Record<keyof tasks.Task | 'description', unknown>>) {
    // It may not be there yet, and `poll` gives up when its function throws.
    await expect(() => expect(this.cli(['show', String(number)])).toMatchObject(fields)).toPass({ timeout: 10_000 })
  }

  titles = (...filter: string[]): string[] => this.cli(['list', ...filter]).map((task: tasks.Task) => task.title)

  button = (name: string | RegExp, within: Page | Locator = this.page) =>
    within.getByRole('button', { name, exact: true })
  field = (name: string) => this.page.getByRole('textbox', { name, exact: true })
  column = (name: string) => this.page.getByRole('region', { name, exact: true })
  card = (title: string) => this.page.locator('[data-drag-kind=card]').filter({ has: this.button(title) })

  /** A row of the table or the Gantt chart. */
  row = (title: string) => this.page.getByRole('row').filter({ has: this.button(title) })
  day = (day: string) => this.page.locator(`[data-day="${day}"]`)

  show = (view: 'Board' | 'Table' | 'Gantt' | 'Calendar' | 'Document') =>
    this.page.getByRole('radio', { name: view, exact: true }).check()

  get chips() {
    return this.page.getByTestId('filter-chip')
  }

  async filter(text: string) {
    await this.field('Filter the tasks').fill(text)
    await this.press('Enter')
  }

  /** Answers the dialog that asks for a name. */
  async name(text: string) {
    await this.field('Name').fill(text)
    await this.press('Enter')
    await expect(this.page.getByRole('dialog')).toBeHidden()
  }

  /** Runs the best match in the palette. */
  async search(text: string) {
    await expect(this.page.getByRole('dialog')).toBeHidden()
    await this.press('ControlOrMeta+k')
    await this.page.getByRole('combobox').fill(text)
    await this.press('Enter')
    await expect(this.page.getByRole('combobox', { name: /^Search tasks/ })).toBeHidden()
  }

  get panel() {
    return this.page.getByRole('complementary')
  }

  get toast() {
    return this.page.getByRole('status').getByRole('group')
  }

  async expectCards(column: string, titles: string[]) {
    await expect(this.column(column).locator('[data-task-row] > button:not([aria-haspopup])')).toHaveText(titles)
  }

  /** Opens the editor of a field that the task in the panel doesn't have yet. */
  async addField(name: string) {
    await this.button('Add a field', this.panel).click()
    await this.choose(name)
  }

  /** Clicks through a menu that is open. */
  async choose(...path: (string | RegExp)[]) {
    for (const name of path) {
      const role = (kind: 'menuitem' | 'menuitemcheckbox') => this.page.getByRole(kind, { name, exact: true })
      await role('menuitem').or(role('menuitemcheckbox')).click()
    }
  }

  /** Picks from a submenu of the Display menu. */
  async display(submenu: string, choice: string | RegExp) {
    await this.button(/^Display/).click()
    await this.choose(submenu, choice)
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  /** Answers the file dialog that a button opens. It goes by way of the disk, as Playwright is slow to send a large buffer. */
  async chooseFile(button: string | RegExp, name: string, content: Buffer) {
    const path = resolve(this.file, '..', name)
    writeFileSync(path, content)
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(button).click()])
    await chooser.setFiles(path)
  }

  /** Pastes through the real clipboard. */
  async paste(plain: string, html = '') {
    await this.page.evaluate(
      (kinds) => {
        function fill(event: ClipboardEvent) {
          event.preventDefault()
          event.stopPropagation()
          for (const [kind, content] of Object.entries(kinds)) if (content) event.clipboardData?.setData(kind, content)
        }
        window.addEventListener('copy', fill, { capture: true, once: true })
        document.execCommand('copy')
      },
      { 'text/plain': plain, 'text/html': html },
    )
    await this.press('ControlOrMeta+v')
  }

  /** Picks something up and holds it over a point of the target, given as fractions of its size. */
  async carry(from: Locator, to: Locator, x = 0.5, y = 0.5) {
    await to.waitFor() // A new layout, which holds the target, may be on its way.
    await from.hover()
    const box = await to.boundingBox()
    if (!box) throw new Error('The target is not on screen.')
    await this.page.mouse.down()
    await this.page.mouse.move(box.x + box.width * x, box.y + box.height * y, { steps: 10 })
  }

  /** For a target that is no list, and so shows no marker. */
  async drop(from: Locator, to: Locator) {
    await this.carry(from, to)
    await this.page.mouse.up()
  }

  async drag(from: Locator, to: Locator, x = 0.5, y = 0.5) {
    await this.carry(from, to, x, y)
    await expect(this.page.getByTestId('drop-marker')).toBeVisible()
    await this.page.mouse.up()
    // For a moment after a drop, clicks are taken to be part of it.
    await this.page.waitForTimeout(100)
  }
}

/** Any test also fails on an uncaught error, a breach of the page's policy, or a request to another host. */
export const test = base.extend<{ slipway: Slipway }>({
  async slipway({ page }, use, info) {
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()))
    page.on('request', (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()))
    mkdirSync(info.outputDir, { recursive: true })
    const slipway = new Slipway(page, info.outputPath('slipway.db'))
    await use(slipway)
    await slipway.stop()
    expect(faults).toEqual([])
  },
})

/** The garden, with the fields Stage and Points on Dig (Build, 3) and Pond (Design, 8). */
export async function openWithFields(s: Slipway) {
  s.cli(['import', '-'], GARDEN)
  s.cli(['field', 'add', 'Stage', '--select', 'Design,Build'])
  s.cli(['field', 'add', 'Points', '--number'])
  s.cli(['edit', '2', '--field', 'Stage=Build', '--field', 'Points=3'])
  s.cli(['edit', '4', '--field', 'Stage=Design', '--field', 'Points=8'])
  await s.open()
}

export { expect }
