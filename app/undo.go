package app

import "slipway/store"

// UndoRequest picks a step. The zero value picks the latest, whichever program made it.
type UndoRequest struct {
	Step int `json:"step,omitempty"`
	// Own keeps to this program's own steps.
	Own bool `json:"own,omitempty"`
	// Skip drops a step that is in conflict, and changes no data, so that earlier steps can be reached.
	Skip bool `json:"skip,omitempty"`
}

// Undo takes a step back, or returns a conflict if later changes are in the way.
func (s *Service) Undo(request UndoRequest) (Outcome, error) {
	step, err := s.db.Store.Undo(s.db.Action(""), store.Pick(request))
	return Outcome{Step: step}, err
}

// Redo repeats an undone step.
func (s *Service) Redo(request UndoRequest) (Outcome, error) {
	step, err := s.db.Store.Redo(s.db.Action(""), store.Pick(request))
	return Outcome{Step: step}, err
}

// GetWayBack returns the backup from before a restore, if that restore is why Undo refuses the request. Otherwise its name is "".
func (s *Service) GetWayBack(request UndoRequest) (store.Backup, error) {
	return s.db.Store.WayBack(s.db.Origin, store.Pick(request))
}
