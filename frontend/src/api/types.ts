import type * as Service from './wailsjs/go/app/Service'
import type { app, desktop, filter, parser, say, store } from './wailsjs/go/models'

export type Method = keyof typeof Service
export type RequestOf<M extends Method> = Parameters<(typeof Service)[M]>[0]
export type ResultOf<M extends Method> = Awaited<ReturnType<(typeof Service)[M]>>

export type Board = store.Board
export type BuiltInView = app.BuiltInView
export type Calendar = app.Calendar
export type Card = store.Card
export type Choice = parser.Choice
export type Column = app.Column
export type DocumentFile = desktop.File
export type Field = store.Field
export type Gantt = app.Gantt
export type GanttLink = app.GanttLink
export type HistoryEvent = store.Event
export type ImportRequest = app.ImportRequest
export type Kanban = app.Kanban
export type Label = store.Label
export type Lane = app.Lane
export type List = store.List
export type Match = app.Match
export type Mistake = filter.Mistake
export type Move = app.Move
export type Option = store.Option
export type Place = store.Place
export type Preferences = app.Preferences
export type Preview = app.Preview
export type PreviewRow = app.PreviewRow
export type Query = app.Query
export type Relation = store.Relation
export type Row = app.Row
export type RowGroup = app.RowGroup
export type Source = store.Source
export type Status = store.Status
export type Step = store.Step
export type TaskDetail = app.TaskDetail
export type TaskFields = app.TaskFields
export type Term = filter.Term
export type Text = say.Text
export type TrashItem = store.TrashItem
export type View = app.View
export type ViewSettings = app.ViewSettings
export type Week = app.Week
export type Workspace = app.Workspace
