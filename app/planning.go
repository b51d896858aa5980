package app

import (
	"slipway/app/internal/planning"
)

type (
	// PushRequest names tasks that have moved.
	PushRequest = planning.PushRequest
	// ScheduleRequest says how to date a board's open leaves.
	ScheduleRequest = planning.ScheduleRequest
	// ScheduleResult lists the tasks whose dates change, in outline order.
	ScheduleResult = planning.ScheduleResult
)

// Schedule dates open leaves in outline order, on working days, never before their prerequisites end.
func (s *Service) Schedule(request ScheduleRequest) (ScheduleResult, error) {
	return planning.Schedule(s.db, request)
}

// PushDependents moves the whole chain of tasks that these run into, on any board.
func (s *Service) PushDependents(request PushRequest) (ScheduleResult, error) {
	return planning.PushDependents(s.db, request)
}
