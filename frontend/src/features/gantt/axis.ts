import { create } from 'zustand'
import { dayNumber } from '@/lib/days'
import { changeSettings } from '@/state/currentView'
import type { Zoom } from '@/state/viewSettings'

export const DAY_WIDTHS: Record<Zoom, number> = { day: 34, week: 14, month: 4 }

const [FIRST_DAY, LAST_DAY] = [dayNumber('1000-01-01'), dayNumber('9999-01-01')]

/** The time axis is a window onto all days, not a strip that scrolls, so it has no ends to run into. */
export interface Axis {
  /** The day at the left edge, with a fraction. */
  origin: number
  dayWidth: number
  width: number
  /** The days of a fit. They stay fitted as the chart's width changes, until the user pans or zooms. */
  fitted?: [first: number, last: number]
}

export const useAxis = create<Axis>(() => ({ origin: 0, dayWidth: DAY_WIDTHS.day, width: 0 }))

export const xOf = ({ origin, dayWidth }: Axis, day: number) => (day - origin) * dayWidth

/** The day, with a fraction, at a distance from the left edge. */
export function dayAtX(x: number) {
  const { origin, dayWidth } = useAxis.getState()
  return origin + x / dayWidth
}

const startAt = (origin: number) =>
  useAxis.setState({ origin: Math.min(Math.max(origin, FIRST_DAY), LAST_DAY), fitted: undefined })

export const pan = (pixels: number) => pixels !== 0 && startAt(dayAtX(pixels))
export const turnPage = (direction: -1 | 1) => pan(direction * useAxis.getState().width * 0.6)

const LEAD = 90

/** Puts a day near the left edge. */
export const showDay = (day: number) => startAt(day - Math.round(LEAD / useAxis.getState().dayWidth))

export function zoomTo(zoom: Zoom) {
  useAxis.setState({ dayWidth: DAY_WIDTHS[zoom], fitted: undefined })
  changeSettings({ zoom })
}

/** The room that a fit leaves after the last day, for a milestone's name or a bar's remarks. */
const TRAIL = 150
const [FIT_LEAD, NARROWEST_DAY] = [20, 0.3]

/** Chooses the width of a day at which these days fill the chart. Of a plan that runs for many years, the first ones show. */
export function fitDays(first: number, last: number) {
  const { width } = useAxis.getState()
  const room = width - FIT_LEAD - Math.min(TRAIL, width / 4)
  const dayWidth = Math.min(Math.max(room / (last + 1 - first), NARROWEST_DAY), DAY_WIDTHS.day)
  useAxis.setState({ dayWidth, origin: first - FIT_LEAD / dayWidth, fitted: [first, last] })
}

export function resize(width: number) {
  const { fitted } = useAxis.getState()
  useAxis.setState({ width })
  if (fitted) fitDays(...fitted)
}

/** The finest marks that the ruler has room for. */
export const scaleOf = ({ dayWidth }: Axis): Zoom =>
  dayWidth >= 18 ? 'day' : dayWidth > DAY_WIDTHS.month ? 'week' : 'month'

/** Pans only if none of these days is in view. */
export function revealDays(first: number, last: number) {
  const axis = useAxis.getState()
  if (xOf(axis, last + 1) <= 0 || xOf(axis, first) >= axis.width) showDay(first)
}

/** Keeps a far-off coordinate near enough to draw cheaply. */
export const nearView = ({ width }: Axis, x: number) => Math.min(Math.max(x, -40), width + 40)
