package app

import (
	"slipway/app/internal/planning"
	"slipway/app/internal/tasks"
)

type (
	// DueRequest makes tasks due on one day.
	DueRequest = tasks.DueRequest
	// ForecastRequest names a board, and the day from which its open work is scheduled.
	ForecastRequest = planning.ForecastRequest
	// MilestoneForecast says whether a milestone will be met.
	MilestoneForecast = planning.MilestoneForecast
	// PushRequest names tasks that have moved.
	PushRequest = planning.PushRequest
	// ScheduleRequest says how to date a board's open leaves.
	ScheduleRequest = planning.ScheduleRequest
	// ScheduleResult lists the tasks whose dates change, in outline order.
	ScheduleResult = planning.ScheduleResult
)

// Schedule dates open leaves on working days: never before their prerequisites end, and one at a time for each person.
func (s *Service) Schedule(request ScheduleRequest) (ScheduleResult, error) {
	return planning.Schedule(s.db, request)
}

// PushDependents moves the whole chain of tasks that these run into, on any board.
func (s *Service) PushDependents(request PushRequest) (ScheduleResult, error) {
	return planning.PushDependents(s.db, request)
}

// GetForecast schedules a board's open work, changing no date, and returns its milestones from the earliest.
func (s *Service) GetForecast(request ForecastRequest) ([]MilestoneForecast, error) {
	return read(s, request, planning.Forecast)
}

// SetDue makes tasks due on one day. A start that would be after it moves along.
func (s *Service) SetDue(request DueRequest) (Outcome, error) {
	return write(s, request, tasks.SetDue)
}

// SaveBaseline keeps the days that a board's bars cover now, in place of any earlier baseline.
func (s *Service) SaveBaseline(request BoardRequest) (Outcome, error) {
	return write(s, request, planning.SaveBaseline)
}

// ClearBaseline leaves a board with no baseline.
func (s *Service) ClearBaseline(request BoardRequest) (Outcome, error) {
	return write(s, request, planning.ClearBaseline)
}
