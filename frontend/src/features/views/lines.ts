import type { Match, Row, RowGroup } from '@/api/types'

export interface TaskLine extends Row {
  level: number
  parent: number
  group: string
  branch: boolean
  collapsed: boolean
}

export interface HeadingLine {
  number?: undefined
  group: string
  count: number
  collapsed: boolean
}

export type Line = TaskLine | HeadingLine

/** Lays groups out as lines, without what is collapsed. A heading counts only the rows that match. */
export function toLines(
  groups: RowGroup[],
  collapsed: ReadonlySet<number | string>,
  headed: (group: RowGroup) => boolean,
  context: Match['context'] = {},
): Line[] {
  const lines: Line[] = []
  for (const { key: group, rows } of groups) {
    const count = rows.filter(({ number }) => !(number in context)).length
    if (headed({ key: group, rows })) lines.push({ group, count, collapsed: collapsed.has(group) })
    if (collapsed.has(group)) continue
    const path: number[] = []
    let hiddenBelow = Infinity
    rows.forEach((row, index) => {
      const level = row.level ?? 0
      if (level > hiddenBelow) return
      const branch = (rows[index + 1]?.level ?? 0) > level
      const closed = branch && collapsed.has(row.number)
      hiddenBelow = closed ? level : Infinity
      path[level] = row.number
      lines.push({ ...row, level, parent: path[level - 1] ?? 0, group, branch, collapsed: closed })
    })
  }
  return lines
}

export const isTask = (line: Line | undefined): line is TaskLine => line?.number !== undefined

export function siblingsIn(lines: Line[], number: number): number[] {
  const tasks = lines.filter(isTask)
  const own = tasks.find((line) => line.number === number)
  return tasks.filter(({ parent, group }) => parent === own?.parent && group === own.group).map((line) => line.number)
}
