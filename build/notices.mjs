// Prints the licences of what some built programs hold: the Go packages that they link, and the npm packages
// that Vite puts into the interface. It fails if one has no licence text.
// Usage, from the repository's root: node build/notices.mjs PROGRAM...
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

const frontend = path.resolve('frontend')
const legalName = /^(licen[cs]e|copying|notice|patents)(?!.*\.(go|[cm]?js|ts)$)/i

/** The licence files of each component, by its name and version. */
const components = new Map()

function note(component, folder) {
  const files = components.get(component) ?? new Set()
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile() && legalName.test(entry.name)) files.add(path.join(folder, entry.name))
  }
  components.set(component, files)
}

function go(args, env) {
  return execFileSync('go', args, { encoding: 'utf8', env: { ...process.env, ...env } }).trim()
}

function noteLinked(program) {
  const info = JSON.parse(go(['version', '-m', '-json', program]))
  const { GOOS, GOARCH, CGO_ENABLED, '-tags': tags = '' } = Object.fromEntries(info.Settings.map((s) => [s.Key, s.Value]))
  const format = '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}'
  const packages = go(['list', '-deps', '-tags', tags, '-f', format, info.Path], { GOOS, GOARCH, CGO_ENABLED })
  for (const line of packages.split('\n')) {
    const [module, root, folder] = line.split('\t')
    // A folder inside a module can have a licence of its own.
    for (let at = folder; at.startsWith(root); at = path.dirname(at)) note(module, at)
  }
}

async function noteBundled() {
  const vite = await import(pathToFileURL(createRequire(`${frontend}/`).resolve('vite')))
  const { output } = await vite.build({ root: frontend, logLevel: 'error', build: { write: false, minify: false } })
  // An asset counts too: the font reaches the bundle through CSS alone.
  for (const file of output.flatMap((part) => (part.type === 'chunk' ? part.moduleIds : part.originalFileNames))) {
    const folder = file.match(/^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/)?.[0]
    if (!folder) continue
    const root = path.resolve(frontend, folder)
    const { name, version } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'))
    note(`${name} ${version}`, root)
  }
}

/** Components whose texts are the same share one entry. */
function byText() {
  const entries = new Map()
  for (const component of [...components.keys()].sort()) {
    const texts = [...components.get(component)].sort().map((file) => readFileSync(file, 'utf8').trim())
    if (texts.length === 0) throw new Error(`${component} comes with no licence file.`)
    const text = [...new Set(texts)].join('\n\n- - -\n\n').replaceAll('\r\n', '\n')
    entries.set(text, [...(entries.get(text) ?? []), component])
  }
  return entries
}

note(`Go ${go(['env', 'GOVERSION']).replace(/^go/, '')}`, go(['env', 'GOROOT']))
process.argv.slice(2).forEach(noteLinked)
await noteBundled()

const rule = '='.repeat(80)
console.log('Slipway includes the following software, under these licences.')
for (const [text, names] of byText()) console.log(['', rule, ...names, rule, '', text].join('\n'))
