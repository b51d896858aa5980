import { toLines } from './lines'

const groups = [
  {
    key: 'todo',
    rows: [{ number: 1 }, { number: 2, level: 1 }, { number: 3, level: 2 }, { number: 4, level: 1 }, { number: 5 }],
  },
  { key: 'done', rows: [{ number: 6 }] },
]

/** A small tree in two groups, for tests. */
export const lines = (...collapsed: (number | string)[]) => toLines(groups, new Set(collapsed), () => true)
