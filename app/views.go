package app

import (
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/store"
)

// The requests and results of these methods.
type (
	Ancestor           = views.Ancestor
	BoardExtras        = views.BoardExtras
	BoardOverview      = views.BoardOverview
	BoardProgress      = views.BoardProgress
	Brief              = views.Brief
	BuiltInView        = views.BuiltInView
	Calendar           = views.Calendar
	CheckedView        = views.CheckedView
	Column             = views.Column
	CreateViewRequest  = views.CreateViewRequest
	Dashboard          = views.Dashboard
	DashboardRequest   = views.DashboardRequest
	EditViewRequest    = views.EditViewRequest
	Figure             = views.Figure
	FindRequest        = views.FindRequest
	Found              = views.Found
	Gantt              = views.Gantt
	GanttLink          = views.GanttLink
	Kanban             = views.Kanban
	KanbanRequest      = views.KanbanRequest
	Lane               = views.Lane
	Match              = views.Match
	Next               = views.Next
	NextRequest        = views.NextRequest
	OccurrencesRequest = views.OccurrencesRequest
	Overview           = views.Overview
	Page               = views.Page
	PageRequest        = views.PageRequest
	ParseFilterRequest = views.ParseFilterRequest
	ParsedFilter       = views.ParsedFilter
	Passage            = views.Passage
	Period             = views.Period
	Query              = views.Query
	Related            = views.Related
	Row                = views.Row
	RowGroup           = views.RowGroup
	SearchRequest      = views.SearchRequest
	Share              = views.Share
	Span               = views.Span
	Table              = views.Table
	TaskDetail         = views.TaskDetail
	TypedSettings      = views.TypedSettings
	View               = views.View
	ViewRequest        = views.ViewRequest
	ViewSettings       = views.ViewSettings
	Workspace          = views.Workspace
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

// GetCalendar returns every day at once, so that a page can turn in the middle of a drag.
func (s *Service) GetCalendar(query Query) (Calendar, error) {
	return read(s, query, views.GetCalendar)
}

// GetGantt returns what a Gantt chart draws.
func (s *Service) GetGantt(query Query) (Gantt, error) {
	return read(s, query, views.GetGantt)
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

// GetTable returns the table. A sort orders siblings.
func (s *Service) GetTable(query Query) (Table, error) {
	return read(s, query, views.GetTable)
}

// GetWorkspace returns the boards with their lists, fields and views, and the labels.
func (s *Service) GetWorkspace(None) (Workspace, error) {
	return tasks.Read(s.db, views.GetWorkspace)
}

// GetBoardExtras returns a board's archive and its documents.
func (s *Service) GetBoardExtras(request BoardRequest) (BoardExtras, error) {
	return read(s, request, views.GetBoardExtras)
}
