import type * as Service from './wailsjs/go/app/Service'
import type { app, desktop, parser, say, store } from './wailsjs/go/models'

export type Method = keyof typeof Service
export type RequestOf<M extends Method> = Parameters<(typeof Service)[M]>[0]
export type ResultOf<M extends Method> = Awaited<ReturnType<(typeof Service)[M]>>

export type Board = store.Board
export type BoardView = app.BoardView
export type Calendar = app.Calendar
export type Card = store.Card
export type Choice = parser.Choice
export type Column = app.Column
export type DocumentFile = desktop.File
export type Gantt = app.Gantt
export type GanttLink = app.GanttLink
export type HistoryEvent = store.Event
export type ImportRequest = app.ImportRequest
export type Label = store.Label
export type Lane = app.Lane
export type List = store.List
export type Move = app.Move
export type Place = store.Place
export type Preferences = app.Preferences
export type Preview = app.Preview
export type PreviewRow = app.PreviewRow
export type Relation = store.Relation
export type Row = app.Row
export type RowGroup = app.RowGroup
export type Source = store.Source
export type Status = store.Status
export type Step = store.Step
export type TaskDetail = app.TaskDetail
export type TaskFields = app.TaskFields
export type Text = say.Text
export type TrashItem = store.TrashItem
export type Week = app.Week
export type Workspace = app.Workspace
