package app

import (
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/store"
)

type (
	// Ancestor is a task above the one in a Brief.
	Ancestor = views.Ancestor
	// BoardExtras is what a board has besides the tasks in its views.
	BoardExtras = views.BoardExtras
	// BoardOverview is one board of an Overview.
	BoardOverview = views.BoardOverview
	// BoardProgress says how many of a board's leaves are Done.
	BoardProgress = views.BoardProgress
	// Brief is what someone needs to know to work on a task.
	Brief = views.Brief
	// BuiltInView is one that every board has.
	BuiltInView = views.BuiltInView
	// Calendar holds the matching tasks by day.
	Calendar = views.Calendar
	// CheckedView says what has become of the things that a view refers to.
	CheckedView = views.CheckedView
	// Column is a list, and the numbers of its cards in order.
	Column = views.Column
	// CreateViewRequest describes a new view.
	CreateViewRequest = views.CreateViewRequest
	// Dashboard counts tasks at every level.
	Dashboard = views.Dashboard
	// DashboardRequest names a board or, if none, all of them.
	DashboardRequest = views.DashboardRequest
	// EditViewRequest changes a saved view.
	EditViewRequest = views.EditViewRequest
	// Figure is a number of tasks, with the query that finds exactly those.
	Figure = views.Figure
	// FindRequest is a query as it is typed.
	FindRequest = views.FindRequest
	// Found is the answer to a FindRequest.
	Found = views.Found
	// Gantt is trees of tasks: the group "scheduled", and then "unscheduled" for those with no date at all.
	Gantt = views.Gantt
	// GanttLink is a relation with at least one end on the chart's boards.
	GanttLink = views.GanttLink
	// Kanban is the layout of the board view.
	Kanban = views.Kanban
	// KanbanRequest says how to lay tasks out as cards.
	KanbanRequest = views.KanbanRequest
	// Lane holds the cards that share a value.
	Lane = views.Lane
	// Match says what a filter did to a view.
	Match = views.Match
	// Next is the first of the Ready tasks or, if there is none, the Reason.
	Next = views.Next
	// NextRequest narrows the choice of a task to work on.
	NextRequest = views.NextRequest
	// OccurrencesRequest asks about the days of a calendar page.
	OccurrencesRequest = views.OccurrencesRequest
	// Overview has the boards, with what is on them.
	Overview = views.Overview
	// Page has some of the Total tasks that match.
	Page = views.Page
	// PageRequest asks for a stretch of what a query finds.
	PageRequest = views.PageRequest
	// ParseFilterRequest holds a filter as it is typed, for some boards or, if none, for all.
	ParseFilterRequest = views.ParseFilterRequest
	// ParsedFilter has the terms that could be read, and the others.
	ParsedFilter = views.ParsedFilter
	// Passage is the lines of a document that a task stands for, as of the last sync.
	Passage = views.Passage
	// Period is what happened in the last days.
	Period = views.Period
	// Query chooses tasks and orders them, for any view.
	Query = views.Query
	// Related is the task at the other end of a relation.
	Related = views.Related
	// Row is a task's place in a tree.
	Row = views.Row
	// RowGroup is the rows under one heading of a table, a Gantt chart or the agenda.
	RowGroup = views.RowGroup
	// SearchRequest holds words, or a task's number.
	SearchRequest = views.SearchRequest
	// Share is one bar of a breakdown.
	Share = views.Share
	// Span is the days from First to Last.
	Span = views.Span
	// Table is the tasks in groups, by the list of their top-level task.
	Table = views.Table
	// TaskDetail is what a task has beyond its card.
	TaskDetail = views.TaskDetail
	// TypedSettings are a view's filter and sort as they would be typed.
	TypedSettings = views.TypedSettings
	// View is a saved view.
	View = views.View
	// ViewRequest names a saved view.
	ViewRequest = views.ViewRequest
	// ViewSettings are all that a view restores.
	ViewSettings = views.ViewSettings
	// Workspace is what the window needs on every page.
	Workspace = views.Workspace
)

// GetBrief describes a task, even one in the trash, with the tasks around it.
func (s *Service) GetBrief(request TaskRequest) (Brief, error) {
	return read(s, request, views.GetBrief)
}

// GetDashboard returns every figure, from one pass over the tasks.
func (s *Service) GetDashboard(request DashboardRequest) (Dashboard, error) {
	return views.GetDashboard(s.db, request)
}

// GetCards returns the cards of those tasks that still exist.
func (s *Service) GetCards(request TasksRequest) ([]store.Card, error) {
	return read(s, request, views.GetCards)
}

// GetTaskDetail returns the rest of a task, even one in the trash.
func (s *Service) GetTaskDetail(request TaskRequest) (TaskDetail, error) {
	return read(s, request, views.GetTaskDetail)
}

// FindTasks returns the tasks, at every level, that match. Unless sorted, they are in outline order.
func (s *Service) FindTasks(request FindRequest) (Found, error) {
	return read(s, request, views.FindTasks)
}

// ReadSettings returns what a typed request stands for, as a view would keep it.
func (s *Service) ReadSettings(request FindRequest) (ViewSettings, error) {
	return read(s, request, views.ReadSettings)
}

// FormatSettings writes a view's filter and sort as they would be typed.
func (s *Service) FormatSettings(settings ViewSettings) (TypedSettings, error) {
	return read(s, settings, views.FormatSettings)
}

// FindPage is FindTasks, but describes only the tasks on the page.
func (s *Service) FindPage(request PageRequest) (Page, error) {
	return views.FindPage(s.db, request)
}

// GetNextTask picks among the ready tasks: work in progress first, then by priority, then in outline order.
// It passes over those removed from their document. A task with no priority has that of its nearest ancestor with one.
func (s *Service) GetNextTask(request NextRequest) (Next, error) {
	return views.GetNextTask(s.db, request)
}

// GetOverview returns the names that filters and edits can use, and how many tasks each list holds.
func (s *Service) GetOverview(None) (Overview, error) {
	return tasks.Read(s.db, views.GetOverview)
}

// CountTasks returns how many tasks match, at every level.
func (s *Service) CountTasks(query Query) (int, error) {
	return read(s, query, views.CountTasks)
}

// ParseFilter reads the filter language.
func (s *Service) ParseFilter(request ParseFilterRequest) (ParsedFilter, error) {
	return read(s, request, views.ParseFilter)
}

// CreateView saves a view after the others: with its board if it has one, and else among those that span boards.
func (s *Service) CreateView(request CreateViewRequest) (Outcome, error) {
	return write(s, request, views.CreateView)
}

// EditView renames, updates or reorders a view.
func (s *Service) EditView(request EditViewRequest) (Outcome, error) {
	return write(s, request, views.EditView)
}

// DuplicateView copies a view to just after it.
func (s *Service) DuplicateView(request ViewRequest) (Outcome, error) {
	return write(s, request, views.DuplicateView)
}

// DeleteView removes a view. Undo brings it back.
func (s *Service) DeleteView(request ViewRequest) (Outcome, error) {
	return write(s, request, views.DeleteView)
}

// CheckView is for a view whose Match is stale.
func (s *Service) CheckView(settings ViewSettings) (CheckedView, error) {
	return read(s, settings, views.CheckView)
}

// SearchTasks returns the tasks that hold every word, best first: by number, by title, and then by the rest of their text.
func (s *Service) SearchTasks(request SearchRequest) ([]store.Hit, error) {
	return read(s, request, views.SearchTasks)
}

// GetAgenda returns the open tasks of every board, at every level, by due date and then by priority.
// The groups are "overdue", "today", "week" for the rest of this week, "later" and "undated".
// An undated parent is left to its dated subtasks, while any of those is open.
func (s *Service) GetAgenda(None) ([]RowGroup, error) {
	return tasks.Read(s.db, views.GetAgenda)
}

// GetAgendaNumbers is GetAgenda in a third of the bytes, for the window.
func (s *Service) GetAgendaNumbers(None) ([]views.AgendaGroup, error) {
	return tasks.Read(s.db, views.GetAgendaNumbers)
}

// GetCalendar returns every day at once, so that a page can turn in the middle of a drag.
func (s *Service) GetCalendar(query Query) (Calendar, error) {
	return read(s, query, views.GetCalendar)
}

// GetGantt returns what a Gantt chart draws.
func (s *Service) GetGantt(query Query) (Gantt, error) {
	return s.GetGanttChart(views.GanttRequest{Query: query, CriticalPath: true})
}

// GetGanttChart is GetGantt, with the critical path only if the request asks for it.
func (s *Service) GetGanttChart(request views.GanttRequest) (Gantt, error) {
	return read(s, request, views.GetGantt)
}

// GetKanban returns the board view.
func (s *Service) GetKanban(request KanbanRequest) (Kanban, error) {
	return views.GetKanban(s.db, request)
}

// GetOccurrences returns, by day, the matching tasks that would come again on it if each were finished on time.
// A day has no more than a page has room for, and none is more than ten years ahead.
func (s *Service) GetOccurrences(request OccurrencesRequest) (map[string][]int, error) {
	return views.GetOccurrences(s.db, request)
}

// GetTable returns the table, grouped by list. A sort orders siblings.
func (s *Service) GetTable(query Query) (Table, error) {
	return s.GetGroupedTable(views.TableRequest{Query: query})
}

// GetGroupedTable returns the table, grouped as the request asks.
func (s *Service) GetGroupedTable(request views.TableRequest) (Table, error) {
	return read(s, request, views.GetTable)
}

// GetWorkspace returns the boards with their lists, fields and views, and the labels.
func (s *Service) GetWorkspace(None) (Workspace, error) {
	return tasks.Read(s.db, views.GetWorkspace)
}

// GetBoardExtras returns a board's archive and its documents.
func (s *Service) GetBoardExtras(request BoardRequest) (BoardExtras, error) {
	return read(s, request, views.GetBoardExtras)
}
