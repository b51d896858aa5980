import type * as Service from './wailsjs/go/app/Service'
import type {
  app,
  capture,
  delta,
  desktop,
  documents,
  exchange,
  filter,
  parser,
  planning,
  recurrence,
  reminders,
  say,
  sheet,
  store,
  tasks,
  views,
} from './wailsjs/go/models'

export type Method = keyof typeof Service
export type RequestOf<M extends Method> = Parameters<(typeof Service)[M]>[0]
export type ResultOf<M extends Method> = Awaited<ReturnType<(typeof Service)[M]>>

export type Attachment = store.Attachment
export type Activity = store.Activity
export type Backup = store.Backup
export type Baseline = views.Baseline
export type Block = parser.Block
export type Board = store.Board
export type BoardProgress = views.BoardProgress
export type BuiltInView = views.BuiltInView
export type Calendar = views.Calendar
export type Card = store.Card
export type Choice = parser.Choice
export type Column = views.Column
export type Comment = store.Comment
export type Dashboard = views.Dashboard
export type Contents = store.Contents
export type Conflict = tasks.Conflict
export type Difference = documents.Difference
export type DocumentLayout = views.Document
export type DocumentFile = desktop.File
export type Field = store.Field
export type Figure = views.Figure
export type Gantt = views.Gantt
export type GanttLink = views.GanttLink
export type HistoryEvent = store.Event
export type ImportRequest = documents.ImportRequest
export type Kanban = views.Kanban
export type Label = store.Label
export type Lane = views.Lane
export type LateTask = planning.LateTask
export type LinkState = documents.LinkState
export type List = store.List
export type Listed = documents.Listed
export type Match = views.Match
export type Milestone = store.Milestone
export type MilestoneForecast = planning.MilestoneForecast
export type Mistake = filter.Mistake
export type Move = tasks.Move
export type NameChoice = parser.NameChoice
export type NameRole = store.NameRole
export type OfferedFile = desktop.Offered
export type Option = store.Option
export type Period = views.Period
export type Person = store.Person
export type PersonFields = tasks.PersonFields
export type Phrase = capture.Phrase
export type Place = store.Place
export type Preferences = app.Preferences
export type Preview = documents.Preview
export type PreviewRow = documents.PreviewRow
export type PreviewTask = exchange.PreviewTask
export type Price = documents.Price
export type Progress = exchange.Progress
export type Query = views.Query
export type Relation = store.Relation
export type Reminder = reminders.Reminder
export type Reminders = reminders.Reminders
export type RestorePreview = app.RestorePreview
export type Row = views.Row
export type RowGroup = views.RowGroup
export type Rule = recurrence.Rule
export type Section = views.Section
export type Share = views.Share
export type Source = store.Source
export type SourcePicture = store.SourcePicture
export type Span = views.Span
export type Status = store.Status
export type Step = store.Step
export type Storage = app.Storage
export type Table = sheet.Table
export type TableOptions = sheet.TableOptions
export type SyncChange = documents.SyncChange
export type SyncRequest = documents.SyncRequest
export type SyncResult = documents.SyncResult
export type TaskDetail = views.TaskDetail
export type TaskFields = tasks.TaskFields
export type Template = exchange.Template
export type Term = filter.Term
export type Text = say.Text
export type TextChange = delta.Change
export type TrashItem = store.TrashItem
export type UpdatePart = documents.UpdatePart
export type UpdateRequest = documents.UpdateRequest
export type UploadPreview = exchange.UploadPreview
export type View = views.View
export type ViewSettings = views.ViewSettings
export type Week = tasks.Week
export type Workspace = views.Workspace
