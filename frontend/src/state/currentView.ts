import { replaceEqualDeep } from '@tanstack/react-query'
import { create } from 'zustand'
import { cached, onWorkspaceChange } from '@/api/queries'
import type { Board, BuiltInView, Field, List, Milestone, Person, Query, Term, View } from '@/api/types'
import { currentBoard, useLocation } from './navigation'
import { nonEmptyTerms, type Settings, sameSettings, withDefaults } from './viewSettings'

/** The view of tasks that belongs to no board and is not saved yet, such as those behind a figure of the dashboard. */
export const AD_HOC = 'found'
export const ALL = 'all'

/** What the user has changed in each view, and not saved. A board's "All" holds the layout of its built-in views. */
export const useUnsavedSettings = create<Record<string, Settings | undefined>>(() => ({}))
export const builtInKey = (board: string, view: string) => `${board}/${view}`

/** The terms in the filter field, which apply as they are typed. */
export const useTypedTerms = create<Term[]>(() => [])

export interface CurrentView {
  key: string
  saved?: View
  builtIn?: BuiltInView
  settings: Settings
  /** The settings are no longer those of the saved or built-in view. */
  differs: boolean
  query: Query
  /** The boards that it shows, and all that they have. */
  boards: Board[]
  lists: List[]
  fields: Field[]
  milestones: Milestone[]
  people: Person[]
  /** The one board, unless it spans several. */
  board?: Board
  /** What a table is grouped by. It is '' for lists, which also stand in for a field that is gone. */
  group: string
  /** Tasks are in the user's own order, and so can be put in another. */
  ordered: boolean
}

interface Choice {
  board: string
  view?: string
  typed: Term[]
}

function origin({ board, view }: Choice): Pick<CurrentView, 'key' | 'saved' | 'builtIn' | 'settings'> {
  const { views, builtIns } = cached.workspace()
  const saved = views.find(({ id }) => id === view)
  if (saved) return { key: saved.id, saved, settings: withDefaults(saved.settings) }
  if (view === AD_HOC) return { key: AD_HOC, settings: withDefaults() }
  const builtIn = builtIns.find(({ id }) => id === view) ?? builtIns[0]
  const key = builtInKey(board, builtIn?.id ?? ALL)
  const layout = useUnsavedSettings.getState()[key] ?? useUnsavedSettings.getState()[builtInKey(board, ALL)]
  return { key, builtIn, settings: withDefaults({ ...layout, ...builtIn?.query, boards: [board] }) }
}

/** The view that is shown or, given a change, the one that would be. */
export function resolveView(change?: Partial<Choice>): CurrentView {
  const { view } = useLocation.getState()
  const choice = { board: currentBoard()?.id ?? '', view, typed: useTypedTerms.getState(), ...change }
  const workspace = cached.workspace()
  const base = origin(choice)
  const settings = useUnsavedSettings.getState()[base.key] ?? base.settings
  const { sort, descending } = settings
  const boards = workspace.boards.filter(({ id }) => settings.boards.length === 0 || settings.boards.includes(id))
  const onThem = ({ boardId }: List | Field | Milestone) => boards.some(({ id }) => id === boardId)
  const fields = workspace.fields.filter(onThem)
  const unlessGone = (key: string) =>
    key.startsWith('field:') && !workspace.fields.some(({ id }) => key === `field:${id}`) ? '' : key
  const group = settings.type === 'table' ? unlessGone(settings.group) : ''
  const filter = nonEmptyTerms([...settings.filter, ...choice.typed])
  return {
    ...base,
    settings,
    differs: base.key !== AD_HOC && !sameSettings({ ...settings, filter }, base.settings),
    query: { boards: settings.boards, filter, sort, descending },
    boards,
    lists: workspace.lists.filter(onThem),
    fields,
    milestones: workspace.milestones.filter(onThem),
    people: workspace.people,
    board: boards.length === 1 ? boards[0] : undefined,
    group,
    ordered: !unlessGone(sort) && !group && boards.length === 1,
  }
}

/** The view on screen. Parts of it that stay the same keep their identity. */
export const useView = create<CurrentView>(() => ({
  key: '',
  settings: withDefaults(),
  differs: false,
  query: withDefaults(),
  boards: [],
  lists: [],
  fields: [],
  milestones: [],
  people: [],
  group: '',
  ordered: true,
}))

export const useSettings = () => useView((view) => view.settings)

export function changeSettings(change: Partial<Settings>) {
  const { key, settings, builtIn } = useView.getState()
  // A built-in view is its board's. With other boards, it becomes a view of its own, and takes its filter and sort along.
  if (!builtIn || !change.boards) return useUnsavedSettings.setState({ [key]: { ...settings, ...change } })
  useUnsavedSettings.setState({ [AD_HOC]: { ...settings, ...change } })
  useLocation.setState({ view: AD_HOC })
  useUnsavedSettings.setState({ [key]: { ...settings, ...builtIn.query, boards: settings.boards } })
}

export function followView() {
  const update = () => useView.setState((before) => replaceEqualDeep(before, resolveView()), true)
  onWorkspaceChange(update)
  for (const store of [useLocation, useUnsavedSettings, useTypedTerms]) store.subscribe(update)
  update()
}

function namesNow() {
  const { boards, lists, labels, fields, people, milestones } = cached.workspace()
  const things = [boards, lists, labels, people, milestones, fields, ...fields.map(({ options }) => options)].flat()
  return new Map(things.map(({ id, name }) => [id, name]))
}

/** Go keeps the name of what is deleted in the saved views that refer to it. This does so in those that are not saved. */
export function keepLostNames() {
  let before = namesNow()
  onWorkspaceChange(() => {
    const now = namesNow()
    const gone = [...before].filter(([id]) => !now.has(id))
    before = now
    for (const [key, draft] of Object.entries(useUnsavedSettings.getState())) {
      const lost = gone.filter(([id]) => JSON.stringify(draft)?.includes(id))
      if (draft && lost.length > 0)
        useUnsavedSettings.setState({
          [key]: { ...draft, lostNames: { ...draft.lostNames, ...Object.fromEntries(lost) } },
        })
    }
  })
}

/** Whether the user is looking at a view. The current view is kept while another page is shown. */
export const isViewShown = () => useLocation.getState().page === 'board' && useView.getState().boards.length > 0

/** The board of the view on screen, unless that view spans several. */
export const shownBoard = () => (isViewShown() ? useView.getState().board : undefined)
