import i18next from 'i18next'
import { host, latestWrite, type OptimisticUpdate, write } from '@/api/client'
import { explain, hasCode } from '@/api/error'
import type { Method, RequestOf, ResultOf, Step, Text } from '@/api/types'
import { someOf } from '@/lib/names'
import { inLanguage } from '@/locales'
import { showProblem, showToast, type Toast } from '@/ui/toast'
import type { Command } from '@/state/commands'
import { REDO_KEYS, UNDO_KEYS } from '@/state/commands'
import { cardOf, followHeld } from '@/state/focus'
import { goBackTo } from '@/features/data/RestoreDialog'
import { noteOffered, offerFollowing } from './following'

type Undoable = { [M in Method]: ResultOf<M> extends { step: Step } ? M : never }[Method]

interface MutateOptions {
  optimistic?: OptimisticUpdate
  /** Leaves out the toast, for an edit whose result is right under the user's eyes. */
  quiet?: boolean
  /** What the toast offers besides undo. */
  offers?: Toast['actions']
}

/** Makes a change and tells the user how it went. It resolves to nothing if the change failed. */
export async function mutate<M extends Undoable>(
  method: M,
  request: RequestOf<M>,
  options: MutateOptions = {},
): Promise<ResultOf<M> | undefined> {
  try {
    const result = await write(method, request, options.optimistic)
    const following = offerFollowing(couldFollow(result), (board) => letParentsFollow(board, true)) ?? []
    const offers = [...(options.offers ?? []), ...following]
    const warning = warningOf(result)
    if (warning) warn(result.step, warning, offers)
    else if (!options.quiet || following.length > 0) announce(result.step, offers, describeStep(result))
    return result
  } catch (error) {
    showProblem(error)
    return undefined
  }
}

const couldFollow = (result: { step: Step; couldFollow?: string }) => result.couldFollow
const warningOf = (result: { step: Step; warning?: Text }) => result.warning

export function letParentsFollow(board: string, parentsFollow: boolean): Promise<unknown> {
  noteOffered(board)
  return mutate('EditBoard', { board, parentsFollow })
}

function describeStep({ step, leftBehind }: { step: Step; leftBehind?: string[] }) {
  const done = inLanguage(step.label)
  return leftBehind ? i18next.t('fields.leftBehind', { done, values: someOf(leftBehind) }) : done
}

export function announce(step: Step, offers: Toast['actions'] = [], message = inLanguage(step.label)) {
  if (step.id === 0) return
  showToast({ message, actions: [...offers, undoing(step)] })
}

export const warn = (step: Step, warning: Text, offers: Toast['actions'] = []) =>
  showToast({ message: inLanguage(warning), problem: true, actions: step.id ? [...offers, undoing(step)] : [] })

const undoing = (step: Step) => ({ label: i18next.t('commands.undo'), run: () => undoOrRedo('Undo', step.id) })

const restorers = { Undo: new Map<number, () => void>(), Redo: new Map<number, () => void>() }

/** For what a step changed on screen but not in the file, which the journal knows nothing of. */
export function whenUndone(step: Step, restore: () => void, whenRedone?: () => void) {
  restorers.Undo.set(step.id, restore)
  if (whenRedone) restorers.Redo.set(step.id, whenRedone)
}

/** Right after deleting for good, the user means that, and not the step before it. */
function undoLatest() {
  if (latestWrite() !== 'Purge') return undoOrRedo('Undo')
  const earlier = { label: i18next.t('undo.earlier'), run: () => undoOrRedo('Undo') }
  showToast({ message: i18next.t('undo.purged'), actions: [earlier] })
}

/** A restore is no undo step, so the way back from one is another. */
async function waysBack(request: RequestOf<'Undo'>) {
  const backup = await host.call('GetWayBack', request).catch(() => undefined)
  return backup?.name ? [goBackTo(backup.name)] : []
}

/** Undoes or redoes one step: the one named, or else the window's own latest. */
export async function undoOrRedo(method: 'Undo' | 'Redo', id?: number) {
  const { t } = i18next
  const request = id ? { step: id } : { own: true }
  const focused = cardOf(document.activeElement, 'data-task-row')
  try {
    const { step } = await write(method, request)
    followHeld(focused?.number)
    const restore = restorers[method].get(step.id)
    restorers[method].delete(step.id)
    restore?.()
    if (method === 'Redo') return announce(step)
    const redo = { label: t('commands.redo'), run: () => undoOrRedo('Redo', step.id) }
    showToast({ message: t('undo.undone', { label: inLanguage(step.label) }), actions: [redo] })
  } catch (error) {
    const skip = { label: t('undo.skip'), run: () => write(method, { ...request, skip: true }).catch(showProblem) }
    const actions = hasCode(error, 'conflict') ? [...(method === 'Undo' ? await waysBack(request) : []), skip] : []
    showToast({ message: explain(error), problem: !hasCode(error, 'not_found'), actions })
  }
}

export const undoCommands = {
  undo: { name: 'commands.undo', keys: UNDO_KEYS, run: undoLatest },
  redo: { name: 'commands.redo', keys: REDO_KEYS, run: () => undoOrRedo('Redo') },
} satisfies Record<string, Command>
