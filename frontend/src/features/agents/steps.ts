import i18next from 'i18next'
import { host, useStatus } from '@/api/client'
import type { Step } from '@/api/types'
import { inLanguage } from '@/locales'
import type { Command } from '@/state/commands'
import { announce, undoOrRedo } from '@/features/undo/mutate'

/** The agent's steps that can be undone, starting with the one to undo first. */
let steps: Step[] = []
/** The highest step seen in this file, or nothing before the first look. */
let seen: number | undefined

async function look() {
  steps = await host.call('GetAgentSteps', {})
  const fresh = steps.find(({ id }) => seen !== undefined && id > seen)
  seen = Math.max(seen ?? 0, ...steps.map(({ id }) => id))
  if (fresh) announce(fresh, [], i18next.t('agents.did', { label: inLanguage(fresh.label) }))
}

/** Ctrl+Z keeps to the window's own steps, so each of an agent's is announced with its own Undo. */
export function followAgents() {
  let looking = Promise.resolve()
  function lookInTurn(anotherFile: boolean) {
    looking = looking
      .then(() => {
        if (anotherFile) seen = undefined
        return look()
      })
      .catch(() => {}) // The status tells of a file that can't be read.
  }
  lookInTurn(true)
  useStatus.subscribe(({ revision, generation }, before) => {
    if (revision !== before.revision) lookInTurn(generation !== before.generation)
  })
}

export const agentCommands = {
  undoAgent: {
    name: 'agents.undo',
    available: () => steps.length > 0,
    run: () => steps[0] && undoOrRedo('Undo', steps[0].id),
  },
} satisfies Record<string, Command>
