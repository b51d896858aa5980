package app

import "slipway/app/internal/tasks"

type (
	// CreateMilestoneRequest describes a new milestone.
	CreateMilestoneRequest = tasks.CreateMilestoneRequest
	// EditMilestoneRequest changes a milestone.
	EditMilestoneRequest = tasks.EditMilestoneRequest
	// EditPersonRequest changes a person.
	EditPersonRequest = tasks.EditPersonRequest
	// MilestoneRequest names a milestone: by its id, or by its board and its name.
	MilestoneRequest = tasks.MilestoneRequest
	// PersonFields are what a user sets on a person.
	PersonFields = tasks.PersonFields
	// PersonRequest names a person.
	PersonRequest = tasks.PersonRequest
)

// CreatePerson adds a person. Only the name is required.
func (s *Service) CreatePerson(request PersonFields) (Outcome, error) {
	return write(s, request, tasks.CreatePerson)
}

// EditPerson changes a person on every board.
func (s *Service) EditPerson(request EditPersonRequest) (Outcome, error) {
	return write(s, request, tasks.EditPerson)
}

// DeletePerson takes a person off every task. Undo brings them back.
func (s *Service) DeletePerson(request PersonRequest) (Outcome, error) {
	return write(s, request, tasks.DeletePerson)
}

// CreateMilestone adds a milestone to a board.
func (s *Service) CreateMilestone(request CreateMilestoneRequest) (Outcome, error) {
	return write(s, request, tasks.CreateMilestone)
}

// EditMilestone renames a milestone, or changes its dates.
func (s *Service) EditMilestone(request EditMilestoneRequest) (Outcome, error) {
	return write(s, request, tasks.EditMilestone)
}

// DeleteMilestone takes a milestone off its tasks, and removes it. Undo brings it back.
func (s *Service) DeleteMilestone(request MilestoneRequest) (Outcome, error) {
	return write(s, request, tasks.DeleteMilestone)
}
